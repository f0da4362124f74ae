"""These residuals have lost their signs. Keep them: a point below the line has a negative residual."""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return abs(y - predicted)


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(misses**2)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
