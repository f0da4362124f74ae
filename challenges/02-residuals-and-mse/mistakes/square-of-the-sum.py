"""This adds the residuals and then squares the total, so the misses have already cancelled. Square each
residual first.
"""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.sum(misses) ** 2 / len(y)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
