"""This divides by n − 1. The MSE is a plain mean, so divide by the number of points."""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.sum(misses**2) / (len(y) - 1)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
