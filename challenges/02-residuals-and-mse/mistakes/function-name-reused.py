"""Inside `mse`, a variable has the same name as the function `residuals`, and hides it. Give the variable
another name.
"""

# Only when the code matches:  residuals = residuals\(
import numpy as np


def residuals(X, y, w, b):
    predicted = w * X + b
    return y - predicted


def mse(X, y, w, b):
    residuals = residuals(X, y, w, b)
    return np.mean(residuals**2)


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
