"""Works out what a program called each number that it printed.

Labels never make an answer right. They serve to catch a contradiction, and to quote the answer back.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from slopelab.grading.numbers import TIMES_X, Number

_WORDS = {
    "slope": "slope gradient weight pente pendiente steigung anstieg pendenza inclinacao declive helling "
    "angular angolare directeur richtingscoefficient hældning stigningstall kulmakerroin smernice "
    "meredekseg kemiringan κλίση угловой наклона нахил "
    "lutning nachylenie egim наклон 斜率 傾き 기울기 الميل ढलान",
    "intercept": "intercept bias ordonnee ordenada intercepto interseccion achsenabschnitt intercetta "
    "snijpunt intersecao intersep kesisim konstantledd vakiotermi свободный 截距 切片 절편 التقاطع",
}
# These suggest a meaning without fixing it: b is the slope in y = a + bx.
_SYMBOLS = {
    "slope": "m w k a1 b1 w1 beta1 theta1 β1 θ1 coef coeff coefficient coefficients coefs weights slopes",
    "intercept": "b c q a0 b0 w0 beta0 theta0 β0 θ0 const constant offset",
}
_FILLER = set(
    "the a an is are of our my your its it and with has equals equal to value line best fit fitted final "  # noqa: SIM905
    "regression model estimated calculated computed learned term y array result answer "
    "la le el l es est de die der ist au al origen origine coeficiente coefficiente коэффициент член".split()
)
_WORKING = set(
    "mean avg average bar xbar ybar var variance cov covariance sum std sd correlation r r2 mse sse rmse "  # noqa: SIM905
    "error loss cost score numerator denominator prediction predicted residuals n".split()
)
WORKING = "working"
_WORD = re.compile(r"[^\W\d_]+(?:_?\d(?![\w])|\d\d\b)?")
_ASIDE = re.compile(r"\([^()]*\)")
_CLAUSE_END = re.compile(r"[,;|]|\. ")
# In "Slope = 20 / 10 = 2" and "Slope (2 dp): 2.00" the label belongs to the last number.
_LEADS_ON = re.compile(r"[ )]*(?:[*/+=x×]|- )[ (\-]*|[ \w.]*\) ?[:=] *-?")
_LONGEST_GAP = 200


class Label(NamedTuple):
    # The wanted number that it names, or WORKING for a mean, a variance and the like.
    name: str
    # Nothing else could be meant: "Slope:", and not "m =" or "error of the slope:".
    is_plain: bool


@lru_cache(maxsize=1024)
def words_of(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.lower())
    bare = unicodedata.normalize("NFC", "".join(c for c in letters if not unicodedata.combining(c)))
    return [word.replace("_", "") for word in _WORD.findall(bare)]


class Labeller:
    def __init__(self, names: list[str]) -> None:
        self._is_about_a_line = _WORDS.keys() >= set(names)
        self._words: dict[str, str] = {}
        self._symbols: dict[str, str] = {}
        for name in names:
            others = {word for other in names if other != name for word in words_of(other)}
            own = set(words_of(name)) - others - _FILLER
            if name in _WORDS:
                self._words |= dict.fromkeys(words_of(_WORDS[name]), name)
                self._symbols |= dict.fromkeys(_SYMBOLS[name].split(), name)
            else:
                self._symbols |= dict.fromkeys(own, name)

    def label(self, numbers: list[Number]) -> list[Label | None]:
        lines = (self._label_line(numbers[at.start : at.stop], at.start == 0) for at in lines_of(numbers))
        return [label for line in lines for label in line]

    def _label_line(self, line: list[Number], is_first: bool) -> list[Label | None]:
        *above, lead = line[0].before[-_LONGEST_GAP:].split("\n")
        gaps = [lead, *(each.before[-_LONGEST_GAP:] for each in line[1:])]
        tail = line[-1].after[:_LONGEST_GAP].partition("\n")[0]
        if equation := self._label_equation(line, gaps):
            return equation
        # What follows the last number of an earlier line is no heading.
        headings = [each for each in above[0 if is_first else 1 :] if words_of(each)]
        heading = headings[-1] if headings and not _says_something(lead) else ""
        if not any(map(_says_something, gaps[1:])) and (row := self._label_row(heading or lead, line)):
            return row
        if not _says_something(lead) and self._named_in(tail, self._words | self._symbols):
            return [_hedged(self.label_gap(gap)) for gap in [*gaps[1:], tail]]
        if heading and len(line) == 1:
            label = self.label_gap(heading)
            return [label if heading.rstrip().endswith(":") else _hedged(label)]
        labels = [self.label_gap(gap) for gap in gaps]
        for at, gap in enumerate(gaps[1:]):
            if _LEADS_ON.fullmatch(gap):
                labels[at], labels[at + 1] = None, _hedged(labels[at])
            elif not _says_something(gap):
                labels[at] = _hedged(labels[at])
        return labels

    def _label_equation(self, line: list[Number], gaps: list[str]) -> list[Label | None] | None:
        """`y = 2x + 1`, `y = 1 + 2 * x` and `y = 1 + x * 2`."""
        if not self._is_about_a_line:
            return None
        for at in range(len(line) - 1):
            between, after = gaps[at + 1], line[at + 1].after[:_LONGEST_GAP].partition("\n")[0]
            if TIMES_X.match(between) and re.fullmatch(r"[^+\-=,]{1,20}[+-][ (\[+\-]*", between):
                pair = ["slope", "intercept"]
            elif re.fullmatch(r"[ )\]]*[+-][ (\[+\-]*(?:([xX]) ?\* ?\(?-?)?", between) and (
                TIMES_X.match(after) or "*" in between
            ):
                pair = ["intercept", "slope"]
            else:
                continue
            labels = [self.label_gap(gap) for gap in gaps]
            labels[at : at + 2] = [Label(name, True) for name in pair]
            return labels
        return None

    def _label_row(self, header: str, line: list[Number]) -> list[Label | None] | None:
        """`(slope, intercept) = (2, 1)`, or a table's row under its header."""
        names = self._named_in(header, self._words) or self._named_in(header, self._symbols)
        if len(names) < 2:
            return None
        # pandas starts a row with its index.
        skipped = int(len(line) == len(names) + 1 and line[0].text == "0")
        if len(line) != len(names) + skipped or not self._is_plain(header):
            return [None] * len(line)
        is_plain = bool(self._named_in(header, self._words))
        return [*[None] * skipped, *(Label(name, is_plain) for name in names)]

    def label_gap(self, gap: str) -> Label | None:
        clauses = [each for each in _CLAUSE_END.split(_ASIDE.sub(" ", gap)) if words_of(each)]
        clause = clauses[-1] if clauses else gap
        names = self._named_in(clause, self._words)
        is_plain = bool(names) and self._is_plain(clause) and not re.search(r"\w ?[*/+] ?[\w(]?", clause)
        names = names or self._named_in(clause, self._symbols)
        if self._is_about_a_line and _WORKING.intersection(words_of(clause)):
            return Label(WORKING, False)
        return Label(names[0], is_plain) if len(names) == 1 else None

    def _is_plain(self, text: str) -> bool:
        return all(word in _FILLER or word in self._words or word in self._symbols for word in words_of(text))

    @staticmethod
    def _named_in(text: str, meanings: dict[str, str]) -> list[str]:
        return list(dict.fromkeys(meanings[word] for word in words_of(text) if word in meanings))


def lines_of(numbers: list[Number]) -> Iterator[range]:
    starts = [at for at, number in enumerate(numbers) if at == 0 or "\n" in number.before]
    return map(range, starts, [*starts[1:], len(numbers)])


def _hedged(label: Label | None) -> Label | None:
    return label and Label(label.name, False)


def _says_something(text: str) -> bool:
    return not _FILLER.issuperset(words_of(text))
