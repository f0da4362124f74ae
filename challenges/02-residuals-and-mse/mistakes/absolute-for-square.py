"""That is the mean absolute error. The MSE squares each residual, so that big misses count for more."""

import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(abs(misses))


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
