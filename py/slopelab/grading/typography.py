"""Mends the curly quotes, dashes and spaces that tablets and word processors put into code."""

import re

from slopelab.running.compiling import parse_quietly

_KINDS = {
    "curly quotes": {**dict.fromkeys("“”„‟″«»＂", '"'), **dict.fromkeys("‘’‚‛′＇", "'")},
    "a typographic minus or dash": dict.fromkeys("−–—‐‑", "-"),
    "a no-break or invisible space": {
        **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
        **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", ""),
    },
    "a maths symbol": {"×": "*", "÷": "/", "²": "**2", "≤": "<=", "≥": ">=", "≠": "!="},
    "full-width punctuation": dict(zip("（）［］，：＝", "()[],:=", strict=True)),
}
_PLAIN = {odd: plain for kind in _KINDS.values() for odd, plain in kind.items()}
_ODD = re.compile(f"[{''.join(_PLAIN)}]")
# Comments and strings may hold anything, so they are matched whole and kept.
_PIECE = re.compile(
    r"""#.*|\"\"\"[\s\S]*?\"\"\"|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|“(?P<quoted>[^“”"\n]*+)”|"""
    rf"(?P<odd>{_ODD.pattern})"
)


def odd_characters(line: str) -> list[str]:
    return [name for name, kind in _KINDS.items() if any(odd in line for odd in kind)]


def mend(code: str) -> str | None:
    """The code with plain characters, or None if there is nothing to mend."""

    def plain(piece: re.Match[str]) -> str:
        if piece["quoted"] is not None:
            return f'"{piece["quoted"].translate({0x2018: 39, 0x2019: 39})}"'
        return _PLAIN[piece["odd"]] if piece["odd"] else piece[0]

    careful = _PIECE.sub(plain, code)
    # A string that opens with one kind of quote and closes with the other hides from the careful way.
    thorough = _ODD.sub(lambda odd: _PLAIN[odd[0]], code)
    best = thorough if parse_quietly(thorough).body and not parse_quietly(careful).body else careful
    return None if best == code else best
