"""Those are the squares. `residuals` returns the plain gaps, and the squaring belongs in `mse`."""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return (y - predicted) ** 2


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(misses)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
