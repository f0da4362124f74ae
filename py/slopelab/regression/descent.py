"""Gradient descent on the cost J. Its gradient needs only the data's means, variance and best slope."""

import math
from dataclasses import dataclass
from typing import Literal

from slopelab.refusal import Refusal
from slopelab.regression.rounding import rounded_up
from slopelab.regression.summary import Line

MOST_STEPS = 3000
# A valley this many times steeper across than along could not be walked in MOST_STEPS.
NARROWEST_VALLEY = 300


@dataclass(frozen=True)
class LearningRates:
    crawl: float
    converge: float
    diverge: float
    # Whether descent works on (x − x̄) / sd, which makes a narrow valley round.
    standardised: bool


@dataclass(frozen=True)
class Descent:
    # The starting line, then the line after each step.
    lines: list[Line]
    ending: Literal["converged", "diverged", "unfinished"]


def learning_rates(mean_x: float, var_x: float) -> LearningRates:
    # J curves as the matrix [[mean of x², x̄], [x̄, 1]] does. These are its eigenvalues.
    half_trace = (var_x + mean_x**2 + 1) / 2
    steepest = half_trace + math.hypot(half_trace - 1, mean_x)
    gentlest = var_x / steepest
    if steepest > NARROWEST_VALLEY * gentlest:
        return LearningRates(0.001, 0.2, 2.1, standardised=True)
    limit = 2 / steepest
    crawl, converge, diverge = (rounded_up(share * limit, 2) for share in (0.005, 0.8, 1.05))
    return LearningRates(crawl, converge, diverge, standardised=False)


def descend(
    slope: float, intercept: float, rate: float, mean_x: float, mean_y: float, var_x: float, best_slope: float
) -> Descent:
    if not 0 < rate <= 1e6:
        raise Refusal("The learning rate must be more than 0, and at most a million.")
    standardised = learning_rates(mean_x, var_x).standardised
    # How far the line is from the best one: in slope, and in height at x̄.
    tilt, gap = slope - best_slope, slope * mean_x + intercept - mean_y
    spread = math.sqrt(var_x)
    first_distance = math.hypot(spread * tilt, gap)
    scale = max(first_distance, spread * abs(best_slope), abs(mean_y) * 1e-9)
    lines = [Line(slope, intercept)]
    while len(lines) <= MOST_STEPS:
        distance = math.hypot(spread * tilt, gap)
        if distance <= scale * 1e-5:
            return Descent(lines, "converged")
        if distance > scale * 30:
            return Descent(lines, "diverged")
        if standardised:
            tilt, gap = tilt - rate * tilt, gap - rate * gap
        else:
            slope_gradient, intercept_gradient = var_x * tilt + mean_x * gap, gap
            tilt -= rate * slope_gradient
            gap -= rate * (slope_gradient * mean_x + intercept_gradient)
        lines.append(Line(best_slope + tilt, mean_y + gap - (best_slope + tilt) * mean_x))
    return Descent(lines, "unfinished")
