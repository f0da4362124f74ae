"""Simple linear regression from scratch: the line y = w·x + b with the least squared error."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray


class LeastSquaresLine:
    """Call `fit(X, y)`, then read `slope_` and `intercept_`, or call `predict(X)`."""

    slope_: float
    intercept_: float

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        x, y = flat_numbers(X, "X"), flat_numbers(y, "y")
        if len(x) != len(y):
            raise ValueError(f"X has {len(x)} values and y has {len(y)}. Each x needs one y.")
        if len(x) < 2:
            raise ValueError("A line needs at least two points.")
        if x.min() == x.max():
            raise ValueError("Every x is the same, so there is no slope to find.")

        # Measuring from the means keeps the answer accurate even when x is huge.
        x_deviations = x - x.mean()
        y_deviations = y - y.mean()
        covariance = np.mean(x_deviations * y_deviations)
        variance = np.mean(x_deviations**2)

        self.slope_ = float(covariance / variance)
        # The best line always passes through the point of means.
        self.intercept_ = float(y.mean() - self.slope_ * x.mean())
        return self

    def predict(self, X: ArrayLike) -> NDArray[np.float64]:
        if not hasattr(self, "slope_"):
            raise ValueError("This line is not fitted yet. Call fit(X, y) before predict(X).")
        return self.slope_ * flat_numbers(X, "X") + self.intercept_


def flat_numbers(values: ArrayLike, name: str) -> NDArray[np.float64]:
    """A list or a single column, as a flat array.

    Flat matters: a column times a flat array would silently broadcast to an n × n table.
    """
    array = np.asarray(values, dtype=float)
    if array.shape[1:] not in [(), (1,)]:
        raise ValueError(f"{name} must be a flat list or one column, but its shape is {array.shape}.")
    if not np.isfinite(array).all():
        raise ValueError(f"{name} contains NaN or infinity. Leave those points out first.")
    return array.ravel()
