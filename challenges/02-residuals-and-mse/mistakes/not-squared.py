"""That is the mean of the residuals, where misses above and below the line cancel. Square each one first."""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(misses)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
