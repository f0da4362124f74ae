"""The words that a challenge's checks.py is written in.

    given = {"X": [1, 2, 3], "y": [2, 4, 7]}
    hidden = OTHER_POINTS
    checks = [prints_line(), never_calls(*READY_MADE_FITS)]

No expected value is written down. Each string of code is evaluated after solution.py, on every data set.
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field

from slopelab.grading.findings import listed

# Chosen so that wrong methods cannot be right by luck, and right ones cannot go wrong. They differ in size,
# and x is unsorted and uneven. Each line is exact to two places, so rounding early does no harm. The x
# values are whole and distinct, to fit any way of retyping the data. Gradient descent converges on each
# with any step that works for x = 1, 2, 3, 4, 5, and at least as fast.
OTHER_POINTS: list[dict[str, object]] = [
    {"X": [4, -1, 2, 5, 1], "y": [1.64, 9.39, 3.58, 0.47, 3.95]},
    {"X": [3, -2, 1, 5, -1, 2, -3], "y": [0.63, -2.42, -1.43, -0.51, -4.59, -0.7, -5.05]},
    {"X": [6, 1, -2, 3], "y": [-5.87, -1.97, 0.25, -6.05]},
    {"X": [2, 5, -1, 1, -2, 4], "y": [5.93, 12.37, 3.09, 5.45, -0.99, 7.99]},
]

READY_MADE_FITS = (
    *("numpy.polyfit", "numpy.fit", "numpy._fit", "numpy.lstsq", "statistics.linear_regression"),
    *("scipy.linregress", "scipy.lstsq", "scipy.curve_fit", "scipy.least_squares", "scipy.leastsq"),
    *("scipy.lsq_linear", "scipy.lsqr", "scipy.lsmr", "scipy.nnls", "scipy.detrend"),
    *("sklearn.fit", "sklearn.partial_fit", "sklearn.ridge_regression"),
)
PLOT_PARTS = ("x label", "y label", "title", "legend")


def _calling_line() -> int:
    frame = sys._getframe()
    while frame.f_back and frame.f_globals is globals():
        frame = frame.f_back
    return frame.f_lineno


@dataclass(frozen=True)
class Check:
    kind: str
    label: str
    names: tuple[str, ...] = ()
    # Evaluated after the student's program.
    probe: str | None = None
    # Evaluated after the solution.
    answers: tuple[str, ...] = ()
    places: int = 2
    advice: str | None = None
    line: int = field(default_factory=_calling_line)


@dataclass(frozen=True)
class File:
    path: str
    seed: int | None


def file(path: str) -> File:
    """A text file for the program to open. The path starts at the challenge's folder."""
    return File(path, None)


def some_rows(path: str, seed: int) -> File:
    """A hidden variant of a CSV file: its header, and three quarters of its rows in another order."""
    return File(path, seed)


def prints(numbers: dict[str, str], *, label: str = "", places: int = 2, advice: str | None = None) -> Check:
    """The program prints these numbers or lists, in any format: `prints({"test MSE": "mse"})`."""
    label = label or f"Prints {listed([f'the {name}' for name in numbers])}"
    return Check("prints", label, tuple(numbers), None, tuple(numbers.values()), places, advice)


def prints_line(
    slope: str = "slope",
    intercept: str = "intercept",
    x: str = "X",
    y: str = "y",
    *,
    advice: str | None = None,
) -> Check:
    """The program prints a slope and an intercept. The page draws that line over x and y."""
    names, label = ("slope", "intercept"), "Prints the slope and the intercept"
    return Check("prints_line", label, names, answers=(slope, intercept, x, y), advice=advice)


def returns(
    label: str,
    code: str,
    *,
    equals: str = "",
    or_equals: Sequence[str] = (),
    places: int = 2,
    advice: str | None = None,
) -> Check:
    """The last line of `code` gives what it (or `equals`, or one of `or_equals`) gives after the solution."""
    return Check("returns", label, (), code, (equals or code, *or_equals), places, advice)


def refuses(label: str, code: str, *, advice: str | None = None) -> Check:
    """The last line of `code` meets a `raise` or an `assert` of the program's own."""
    return Check("refuses", label, probe=code, advice=advice)


def plots_points(x: str = "X", y: str = "y", *, advice: str | None = None) -> Check:
    """A figure has a mark at each point."""
    return Check("plots_points", "Draws the points", answers=(x, y), advice=advice)


def plots_line(
    slope: str = "slope",
    intercept: str = "intercept",
    x: str = "X",
    y: str = "y",
    *,
    advice: str | None = None,
) -> Check:
    """A figure has this line, in the same plot as the points."""
    return Check("plots_line", "Draws the line", answers=(x, y, slope, intercept), advice=advice)


def plot_has(*parts: str, advice: str | None = None) -> Check:
    """The plot has some text for each of "x label", "y label", "title" and "legend" that is named."""
    if not parts or not set(parts) <= set(PLOT_PARTS):
        raise ValueError(f"plot_has takes one or more of: {', '.join(map(repr, PLOT_PARTS))}")
    return Check("plot_has", f"Has its {listed(list(parts))}", parts, advice=advice)


def never_calls(*functions: str, label: str = "Uses no ready-made fit", advice: str | None = None) -> Check:
    """None of these is called, under any name. "numpy.polyfit" is any Python `polyfit` in numpy."""
    return Check("never_calls", label, _qualified(functions), advice=advice)


def calls(*functions: str, label: str, advice: str | None = None) -> Check:
    """At least one of these is called. They are named as for `never_calls`."""
    return Check("calls", label, _qualified(functions), advice=advice)


def imports_only(*modules: str, advice: str | None = None) -> Check:
    """The program imports nothing but these. With none, it imports nothing at all."""
    label = f"Imports only {listed(list(modules))}" if modules else "Imports nothing"
    return Check("imports_only", label, modules, advice=advice)


def _qualified(functions: tuple[str, ...]) -> tuple[str, ...]:
    if not functions or not all("." in name for name in functions):
        raise ValueError('Name each function with its package, as in "numpy.polyfit".')
    return functions
