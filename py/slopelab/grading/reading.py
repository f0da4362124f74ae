"""A program's printed output on every data set, read against the numbers that it should print."""

import re
from functools import cached_property
from itertools import takewhile

from slopelab.grading.findings import Evidence
from slopelab.grading.following import Printout, followers, shows, shows_in_order
from slopelab.grading.labels import WORKING, Label, Labeller, lines_of, words_of
from slopelab.grading.numbers import DIALECTS, Dialect, Number, read_numbers

# A wanted number's value, or list of values, on each data set.
Wanted = dict[str, list[list[float]]]
# "Bias: 0.0" after the answer may be the mean residual, and "gradient" that of the cost.
_ALSO_A_MEASURE = {"bias", "gradient"}
_INSIDE_AN_ARRAY = r"[ ,\-\n]*| *\],?\n *\[[ \-]*"
_GIVES_A_VALUE = re.compile(r"(?:[:=]|\bis)[ \[\-]*$")
# The line ends, or goes on to another label, and not to a unit or the rest of a sum.
_ENDS_A_VALUE = re.compile(r"[\] ]*(?:[,;|(\t][\w ²]*[:=]?|[\w ²]+[:=])?[ \[\-]*")


class Reading:
    def __init__(self, evidence: Evidence, wanted: Wanted, tolerance: float, dialect: Dialect) -> None:
        self.wanted = wanted
        self.tolerance = tolerance
        self.printouts = {
            at: Printout(read_numbers(run["output"], dialect), evidence.data[at]["size"])
            for at, run in evidence.runs.items()
        }
        self.lists = [name for name, values in wanted.items() if any(len(each) != 1 for each in values)]
        self.singles = [name for name in wanted if name not in self.lists]
        self.found = {name: self.following(self.truth(name)) for name in self.singles}
        self.missing = [
            name
            for name in wanted
            if not self.found.get(name)
            and not (name in self.lists and all(self.shows(at, name) for at in self.printouts))
        ]
        self._labeller = Labeller(list(wanted))
        self._labels: dict[int, list[Label | None]] = {}

    def truth(self, name: str) -> list[float]:
        return [values[0] for values in self.wanted[name]]

    def following(self, values: list[float], tolerance: float | None = None) -> list[int]:
        """Which numbers of the first run follow these values, given for every data set."""
        limit = self.tolerance if tolerance is None else tolerance
        return followers(list(self.printouts.values()), [values[at] for at in self.printouts], limit)

    def shows(self, run: int, name: str) -> bool:
        """Whether that run printed the wanted value anywhere."""
        values = self.wanted[name][run]
        return not values or shows_in_order(self.printouts[run], values, self.tolerance)

    def is_right(self, run: int, name: str) -> bool:
        claim = self.claim(run, name)
        return shows(claim, self.truth(name)[run], self.tolerance) if claim else self.shows(run, name)

    def labels(self, run: int) -> list[Label | None]:
        if run not in self._labels:
            self._labels[run] = self._labeller.label(self.printouts[run].numbers)
        return self._labels[run]

    def called(self, run: int, name: str) -> list[int]:
        return [at for at, label in enumerate(self.labels(run)) if label and label.name == name]

    def claim(self, run: int, name: str) -> Number | None:
        """The number that the program seems to offer under that name."""
        if name in self.lists:
            return None
        numbers, labels = self.printouts[run].numbers, self.labels(run)
        called = self.called(run, name)
        plain = [at for at in called if labels[at] == (name, True)]
        # A bare "b" is not taken for the intercept unless something else is taken for the slope.
        if plain or (called and all(self.called(run, other) or self.found[other] for other in self.singles)):
            return numbers[(plain or called)[-1]]
        offered = [at for at, label in enumerate(labels) if not label or label.name != WORKING]
        if len(offered) != len(self.singles) or self.lists:
            return None
        return numbers[offered[self._order.index(name)]]

    @cached_property
    def _order(self) -> list[str]:
        """Unlabelled numbers are taken in the order asked for, unless the reverse is nearer the truth."""
        labelled = zip(self.printouts[0].numbers, self.labels(0), strict=True)
        values = [number.value for number, label in labelled if not label or label.name != WORKING]

        def distance(order: list[str]) -> tuple[int, float]:
            errors = [abs(value - self.truth(name)[0]) for value, name in zip(values, order, strict=False)]
            return -sum(error <= self.tolerance for error in errors), min(errors, default=0)

        return min(self.singles, self.singles[::-1], key=distance)

    def swapped(self) -> tuple[str, str] | None:
        """A wanted number that is printed under another's name, and that name."""
        labels = self.labels(0)
        given = {name: {label for at in found if (label := labels[at])} for name, found in self.found.items()}
        for name in self.singles:
            for other in self.singles:
                if set(self.found[name]) & set(self.found[other]):
                    continue
                mine, theirs = ({label.name for label in given[each]} for each in (name, other))
                is_crossed = other in mine and name in theirs and name not in mine
                if is_crossed or (other, True) in given[name]:
                    return name, other
        return None

    def array_called(self, name: str) -> range:
        """The numbers of `Slope: [1 2 3]` in the first run, where one number belongs."""
        numbers = self.printouts[0].numbers
        for start in self.called(0, name)[-1:] if name in self.singles else []:
            lead, end = numbers[start].before, start + 1
            while end < len(numbers) and re.fullmatch(_INSIDE_AN_ARRAY, numbers[end].before[:99]):
                end += 1
            if (
                "[" in lead
                and end - start > 2
                and self._labeller.label_gap(lead.rpartition("\n")[2]) == (name, True)
            ):
                return range(start, end)
        return range(0)

    def overruled(self) -> list[str]:
        """Wanted numbers that are printed, though something else is plainly given as the answer."""
        return [name for name in self.singles if self.found[name] and self._is_overruled(name)]

    def _is_overruled(self, name: str) -> bool:
        numbers, labels, found = self.printouts[0].numbers, self.labels(0), self.found[name]
        if all(at in self.array_called(name) for at in found[:1] + found[-1:]):
            return True
        is_named = not set(found).isdisjoint(self.called(0, name))
        answers = [
            (at, line)
            for line in lines_of(numbers)
            # An unlabelled number, such as the count of steps, makes what follows it part of a log.
            for labelled in [list(takewhile(labels.__getitem__, line))]
            for at in labelled
            if labels[at] == (name, True)
            if len(labelled) == len(line) or (not is_named and _stands_alone(numbers[at]))
            if _ALSO_A_MEASURE.isdisjoint(words_of(numbers[at].before[-40:])) and numbers[at].after[:1] != "%"
        ]
        if not answers:
            return False
        last, line = answers[-1]
        if not set(found).isdisjoint(line) and (is_named or not _stands_alone(numbers[last])):
            return False
        truth = self.truth(name)
        if any(last in self.following([round(value, places) for value in truth]) for places in (0, 1)):
            return False
        if not is_named:
            if found[-1] >= line.stop and self._is_made_up(last, name):
                return False
            # Many such lines are a progress log, and the answer comes after it.
            return len(answers) <= 2 or last > found[-1]
        return last > found[-1] and not self._is_an_experiment(last, line, name)

    def _is_an_experiment(self, at: int, line: range, name: str) -> bool:
        """Whether a number after the right answer belongs to another fit, tried for comparison."""
        numbers, labels = self.printouts[0].numbers, self.labels(0)
        between = numbers[self.found[name][-1] + 1 : at + 1]
        # A heading starts one.
        if any(words_of(text) for each in between for text in each.before.split("\n")[1:-1]):
            return True
        # "Lasso: slope = 1.5, intercept = 2.5"
        if any(labels[line[0]] == (each, False) and line[0] not in self.found[each] for each in self.singles):
            return True
        # "With slope 1.9 the MSE is 0.03", or "Compare a line with slope 1.5"
        return not _GIVES_A_VALUE.search(numbers[at].before[-40:]) and (
            (WORKING, False) in labels[at : line.stop] or self._is_made_up(at, name)
        )

    def _is_made_up(self, at: int, name: str) -> bool:
        """The same on all data, like the 0 that a descent sets out from, and not a typed answer."""
        number, truth = self.printouts[0].numbers[at], self.truth(name)
        is_constant = at in self.following([number.value] * len(truth))
        return is_constant and not shows(number, truth[0], self.tolerance)


def _stands_alone(number: Number) -> bool:
    """As in "Slope: 2.5 (check 2.0)", and not "Slope to 2 places: 2.00" or "Slope: 63.4 degrees, or 2.0"."""
    return bool(
        "." in number.text
        and _GIVES_A_VALUE.search(number.before[-40:])
        and _ENDS_A_VALUE.fullmatch(number.after[:40].partition("\n")[0])
    )


def best_reading(evidence: Evidence, wanted: Wanted, tolerance: float) -> Reading:
    readings = []
    for dialect in DIALECTS:
        readings.append(Reading(evidence, wanted, tolerance, dialect))
        if not readings[-1].missing:
            break
    return min(readings, key=lambda reading: len(reading.missing))
