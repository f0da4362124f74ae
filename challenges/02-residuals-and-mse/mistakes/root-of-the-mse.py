"""That is the square root of the MSE. Leave out the root."""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.sqrt(np.mean(misses**2))


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
