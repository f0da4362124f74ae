"""Reads the numbers in a program's output, in time linear in its length."""

import math
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

# Some text can be read in two ways, such as "2,5" and "slope - 2". One way must then fit every run.
Dialect = Literal["plain", "decimal comma", "dashes", "fractions"]
DIALECTS: tuple[Dialect, ...] = ("plain", "decimal comma", "dashes", "fractions")

_EXPONENT = r"(?:[eE][-+]?\d{1,3}(?!\d))?"
_PLAIN = (
    rf"\d{{1,3}}(?:,\d{{3}}){{1,5}}(?![\d,])(?:\.\d++)?|(?:\d++(?:\.(?!\.)\d*+)?|(?<![\w.])\.\d++){_EXPONENT}"
    r"|\b(?:nan|NaN|inf)\b"
)
_PATTERNS = {
    "plain": re.compile(_PLAIN),
    "decimal comma": re.compile(rf"\d++(?:[,.]\d++)?{_EXPONENT}"),
    "dashes": re.compile(_PLAIN),
    "fractions": re.compile(rf"\d++(?:/[1-9]\d*+|(?:\.\d++)? ?%)|{_PLAIN}"),
}
# Terminal colours, and the type that NumPy prints around a number.
_DECORATION = re.compile(r"\x1b\[[\d;]{0,20}m|np\.float\d\d")
_DASHES = str.maketrans("−–—", "---")
# What follows the slope in an equation: "x", " * x", "·X", " * hours".
TIMES_X = re.compile(r"[\]) ]{0,3}(?:[*·×⋅] ?\(?[^\W\d]|\(?[xX](?![^\W_i]|[ \w]{0,12}[=:]| [(\d]))")


class Number(NamedTuple):
    value: float
    text: str
    # All that lies between it and its neighbours, line breaks included.
    before: str
    after: str


def read_numbers(output: str, dialect: Dialect = "plain") -> list[Number]:
    text = _DECORATION.sub("", output).translate(_DASHES).replace("\r", "\n")
    found = list(_outside_names(text, _PATTERNS[dialect]))
    edges = [0, *(edge for match in found for edge in match.span()), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    numbers = []
    for index, match in enumerate(found):
        before, after = gaps[index], gaps[index + 1]
        is_term = bool(TIMES_X.match(before) or TIMES_X.match(after))
        sign = _sign(before, dashes_separate=dialect == "dashes" and not is_term, is_first=index == 0)
        numbers.append(Number(sign * _size(match[0], dialect), "-" * (sign < 0) + match[0], before, after))
    return numbers


def _outside_names(text: str, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
    """Leaves out the digits of `theta0` and `float64`, but not those of "slope2.0"."""
    for match in pattern.finditer(text):
        previous = text[match.start() - 1 : match.start()]
        # Scripts from U+0E00 on may put no space before a number.
        is_in_name = previous == "_" or (previous.isalpha() and previous < "\u0e00")
        if not is_in_name or not match[0].rstrip(".").isdigit():
            yield match


def _sign(before: str, dashes_separate: bool, is_first: bool) -> int:
    is_attached = before.endswith("-")
    rest = before.removesuffix("-")
    if dashes_separate:
        is_hyphen = rest[-1:].isalpha() or not (rest or is_first)
        return -1 if is_attached and not is_hyphen else 1
    rest = rest.rstrip(" ([")
    is_subtracted = rest.endswith("-") and not rest.endswith(("--", "<-"))
    return -1 if is_attached != is_subtracted else 1


def _size(text: str, dialect: Dialect) -> float:
    if text.endswith("%"):
        return float(text[:-1]) / 100
    top, _, bottom = text.replace(",", "." if dialect == "decimal comma" else "").partition("/")
    return float(top) / float(bottom or 1)


def is_blown_up(value: float) -> bool:
    """Dividing by a sum that should be zero gives infinity, NaN or something huge, as rounding has it."""
    return math.isnan(value) or abs(value) > 1e12
