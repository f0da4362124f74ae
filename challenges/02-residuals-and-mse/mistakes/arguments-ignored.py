"""A function is reading the given data and line, not the values that it is handed. Inside it, use only
the names in its `def` line.
"""

import numpy as np


def residuals(hours, marks, slope, intercept):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(misses**2)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
