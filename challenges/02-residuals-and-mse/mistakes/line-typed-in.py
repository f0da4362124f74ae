"""The given line's slope and intercept are typed into a function. Use its `w` and `b`, so that it works
for any line.
"""

import numpy as np


def residuals(X, y, w, b):
    predicted = 5 * X + 20
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(misses**2)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
