"""This divides by 5, which is right only for five points. Count them with `len`."""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.sum(misses**2) / 5


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
