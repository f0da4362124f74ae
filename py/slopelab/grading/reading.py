"""A program's printed output on every data set, read against the numbers that it should print."""

import re
from functools import cached_property

from slopelab.grading.findings import Evidence
from slopelab.grading.following import Printout, followers, shows, shows_in_order
from slopelab.grading.labels import WORKING, Label, Labeller, lines_of, words_of
from slopelab.grading.numbers import DIALECTS, Dialect, Number, read_numbers

# A wanted number's value, or list of values, on each data set.
Wanted = dict[str, list[list[float]]]
# "Bias: 0.0" after the answer may be the mean residual, and "gradient" that of the cost.
_ALSO_A_MEASURE = {"bias", "gradient"}
_INSIDE_AN_ARRAY = r"[ ,\-\n]*| *\],?\n *\[[ \-]*"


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
        answers = [
            (at, line)
            for line in lines_of(numbers)
            for at in line
            if labels[at] == (name, True) and all(labels[each] for each in line)
            if _ALSO_A_MEASURE.isdisjoint(words_of(numbers[at].before[-40:])) and numbers[at].after[:1] != "%"
        ]
        if not answers or any(at in found for at in answers[-1][1]):
            return False
        last = answers[-1][0]
        truth = self.truth(name)
        if any(last in self.following([round(value, places) for value in truth]) for places in (0, 1)):
            return False
        if not set(found) & set(self.called(0, name)):
            # Many such lines are a progress log, and the answer comes after it.
            return len(answers) <= 2 or last > found[-1]
        # A heading starts another experiment.
        between = [
            line for each in numbers[found[-1] + 1 : last + 1] for line in each.before.split("\n")[1:-1]
        ]
        return last > found[-1] and not any(map(words_of, between))


def best_reading(evidence: Evidence, wanted: Wanted, tolerance: float) -> Reading:
    readings = []
    for dialect in DIALECTS:
        readings.append(Reading(evidence, wanted, tolerance, dialect))
        if not readings[-1].missing:
            break
    return min(readings, key=lambda reading: len(reading.missing))
