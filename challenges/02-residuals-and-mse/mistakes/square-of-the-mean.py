"""This takes the mean and then squares it, so the misses have already cancelled. Square each residual
first.
"""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(misses) ** 2


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
