"""Every residual has the wrong sign. The order is actual minus predicted, so a point above the line has a
positive residual.
"""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return predicted - y


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(misses**2)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
