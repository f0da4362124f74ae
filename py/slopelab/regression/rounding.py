"""Round numbers for axes, sliders and pass marks."""

import math


def power_of_ten(value: float) -> float:
    """The largest one that is no larger than `value`."""
    return float(f"1e{math.floor(math.log10(value))}")


def snapped(value: float, step: float) -> float:
    """The nearest multiple of `step`, which is a power of ten."""
    return float(round(value, -round(math.log10(step))))


def rounded_up(value: float, digits: int) -> float:
    """To that many significant digits."""
    step = power_of_ten(value) / 10 ** (digits - 1)
    return snapped(math.ceil(value / step) * step, step)


def round_number_above(value: float) -> float:
    """1, 2 or 5 times a power of ten."""
    power = power_of_ten(value)
    return next((times * power for times in (1, 2, 5) if times * power >= value), 10 * power)
