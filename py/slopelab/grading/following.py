"""Finds the places in a program's output that follow a value from one data set to the next.

A number that is right on one data set may be luck. One printed in the same place, and right on all, is not.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from slopelab.grading.numbers import Number, is_blown_up

# A program may print this many numbers for each point before its answer.
MOST_PER_POINT = 12
# Stands for any result of dividing by zero, since JSON has no infinity.
BLOWN_UP = 1e300
_LAYOUT = re.compile(r"[ \t+\-]")

Place = tuple[object, ...]


class Printout:
    """The numbers that one run printed. `size` is how many points its data had."""

    def __init__(self, numbers: list[Number], size: int) -> None:
        self.numbers = numbers
        self._size = size

    def showing(self, value: float, tolerance: float) -> list[int]:
        return [at for at, number in enumerate(self.numbers) if shows(number, value, tolerance)]

    def places(self, index: int) -> Iterator[Place]:
        """Each way of saying where a number is that could stay the same when the data changes."""
        lead_in, earlier, in_all = self._lead_ins[index]
        counts = [(None, index, len(self.numbers)), (lead_in, earlier, in_all[lead_in])]
        for among, count, total in counts:
            for per_point in range(MOST_PER_POINT + 1):
                yield among, "from the start", per_point, count - per_point * self._size
                yield among, "from the end", per_point, total - count - per_point * self._size

    @cached_property
    def columns(self) -> list[list[Number]]:
        """Numbers grouped by their place on a line, and the words just before them."""
        columns: dict[tuple[int, str], list[Number]] = {}
        place = 0
        for at, number in enumerate(self.numbers):
            place = 0 if at == 0 or "\n" in number.before else place + 1
            words = _LAYOUT.sub("", number.before.rpartition("\n")[2])
            columns.setdefault((place, words), []).append(number)
        return list(columns.values())

    @cached_property
    def _lead_ins(self) -> list[tuple[str, int, Counter[str]]]:
        seen: Counter[str] = Counter()
        lead_ins = []
        for number in self.numbers:
            text = _LAYOUT.sub("", number.before[-60:])
            lead_ins.append((text, seen[text], seen))
            seen[text] += 1
        return lead_ins


def shows(number: Number, value: float, tolerance: float) -> bool:
    if value == BLOWN_UP:
        return is_blown_up(number.value)
    error = abs(number.value - value) - 1e-9 * (1 + abs(value))
    # Scientific notation with two decimals holds only three digits.
    return error <= tolerance or (error <= 0.005 * abs(value) and error <= _rounding_error(number.text))


def _rounding_error(text: str) -> float:
    digits, _, exponent = text.lower().partition("e")
    decimals = len(digits.replace(",", ".").partition(".")[2])
    return 0.5 * 10.0 ** min(int(exponent) - decimals, 12) if exponent and decimals >= 2 else 0


def followers(printouts: list[Printout], values: list[float], tolerance: float) -> list[int]:
    """Which of the first printout's numbers are in a place that holds the run's value in every run."""
    matches = [each.showing(value, tolerance) for each, value in zip(printouts, values, strict=True)]
    if not all(matches):
        return []
    # A long log repeats its answer; its two ends are enough.
    matches = [each if len(each) <= 100 else each[:50] + each[-50:] for each in matches]
    places = [
        {place for index in indexes for place in printout.places(index)}
        for printout, indexes in zip(printouts, matches, strict=True)
    ]
    shared = set.intersection(*places)
    return [index for index in matches[0] if not shared.isdisjoint(printouts[0].places(index))]


def shows_in_order(printout: Printout, values: list[float], tolerance: float) -> bool:
    """Whether a list is printed at an even spacing, as in an array, or in one place on like lines."""
    if not printout.showing(values[0], tolerance):
        return False
    return any(_evenly_spaced(each, values, tolerance) for each in (printout.numbers, *printout.columns))


def _evenly_spaced(numbers: list[Number], values: list[float], tolerance: float) -> bool:
    starts = [at for at, number in enumerate(numbers) if shows(number, values[0], tolerance)]
    return any(
        start + step * (len(values) - 1) < len(numbers)
        and all(shows(numbers[start + step * at], value, tolerance) for at, value in enumerate(values))
        for start in starts[:100] + starts[100:][-100:]
        for step in range(1, MOST_PER_POINT + 1)
    )
