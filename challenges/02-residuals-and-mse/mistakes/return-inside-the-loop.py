"""Only the first residual comes back, because `return` ends the function at once. Collect them all in a
list, and return it after the loop.
"""

import numpy as np


def residuals(X, y, w, b):
    for i in range(len(X)):
        return y[i] - (w * X[i] + b)


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(misses**2)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
