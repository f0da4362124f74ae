"""That is the cost J, which is half of the MSE. Divide by n, not by 2n."""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.sum(misses**2) / (2 * len(y))


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
