"""Chooses the axes, slider ranges and steps that suit a set of points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from slopelab.regression.summary import SMALLEST_SPREAD, Line, Summary, summarise

FEWEST_SLIDER_STEPS = 300


@dataclass(frozen=True)
class Span:
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low


@dataclass(frozen=True)
class Slider(Span):
    step: float


@dataclass(frozen=True)
class Frame:
    x: Span
    y: Span
    # The x that the slope slider turns the line about. It is 0 unless 0 is far off the plot, as when
    # x is a year: there the least turn about 0 would swing the line out of sight.
    pivot: float
    slope: Slider
    # The line's height at the pivot.
    height: Slider


@dataclass(frozen=True)
class Figure:
    summary: Summary
    frame: Frame
    start: Line


def plan_figure(x: Sequence[float], y: Sequence[float], start: Line | None = None) -> Figure:
    """Unless told otherwise, the student's line starts flat, near the mean of y."""
    summary = summarise(x, y)
    best = summary.best_line()
    x_axis = _axis(summary.min_x, summary.max_x)
    has_zero = x_axis.low <= 0 <= x_axis.high
    pivot = 0.0 if has_zero else snapped(summary.mean_x, power_of_ten(x_axis.width / 5))
    heights = [best.at(pivot), *([start.at(pivot)] if start else [])]
    y_axis = _axis(min(*heights, min(y)), max(*heights, max(y)))

    steepest = _round_up(max(1.5 * y_axis.width / x_axis.width, 1.5 * abs(best.slope)))
    height = _slider(y_axis.low - y_axis.width / 2, y_axis.high + y_axis.width / 4)
    frame = Frame(x_axis, y_axis, pivot, _slider(-steepest, steepest), height)
    return Figure(summary, frame, start or Line(0.0, snapped(summary.mean_y, 10 * height.step)))


def power_of_ten(value: float) -> float:
    """The largest one that is no larger than `value`."""
    return float(f"1e{math.floor(math.log10(value))}")


def snapped(value: float, step: float) -> float:
    """The nearest multiple of `step`, which is a power of ten."""
    return float(round(value, -round(math.log10(step))))


def _axis(low: float, high: float) -> Span:
    # Values that hardly differ still need an axis whose ticks can be told apart.
    least_width = max(abs(low) * 1e-11, SMALLEST_SPREAD)
    if high - low < least_width:
        room = least_width if high > low else max(abs(low) / 10, 1.0)
        low, high = low - room, high + room
    width = high - low
    margin = width / 20
    # Show zero whenever the points would still fill a third of the axis.
    start = 0.0 if 0 <= low <= 2 * width else low - margin
    end = 0.0 if -2 * width <= high < 0 else high + margin
    return _widened(start, end, _round_up((end - start) / 16))


def _slider(low: float, high: float) -> Slider:
    ends = _widened(low, high, _round_up((high - low) / 20))
    return Slider(ends.low, ends.high, power_of_ten(ends.width / FEWEST_SLIDER_STEPS))


def _widened(low: float, high: float, unit: float) -> Span:
    """Out to whole multiples of `unit`."""
    step = power_of_ten(unit)
    return Span(snapped(math.floor(low / unit) * unit, step), snapped(math.ceil(high / unit) * unit, step))


def _round_up(value: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = power_of_ten(value)
    return next((times * power for times in (1, 2, 5) if times * power >= value), 10 * power)
