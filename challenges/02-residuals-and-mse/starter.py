import numpy as np


def residuals(X, y, w, b):
    # Return actual minus predicted, for each point.
    return None


def mse(X, y, w, b):
    # Return the mean of the squared residuals.
    return None


print("Residuals:", residuals(X, y, w, b))
print("MSE:", mse(X, y, w, b))
