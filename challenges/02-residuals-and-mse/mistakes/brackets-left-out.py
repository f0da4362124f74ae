"""The intercept is added where it should be taken away. Subtract the whole prediction: put it in
brackets, or in a variable of its own.
"""

import numpy as np


def residuals(X, y, w, b):
    return y - w * X + b


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(misses**2)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
