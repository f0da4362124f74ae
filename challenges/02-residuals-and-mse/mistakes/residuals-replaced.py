"""`residuals = residuals(...)` replaces the function with one result, so it cannot be called again. Keep
the result under another name.
"""

# Only when the code matches: \nresiduals = residuals\(
import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    misses = residuals(X, y, w, b)
    return np.mean(misses**2)


residuals = residuals(X, y, w, b)
print("Residuals:", residuals)
print("MSE:", mse(X, y, w, b))
