"""The deviations are measured from the medians. Least squares measures them from the means."""

import numpy as np

x_mean, y_mean = np.median(X), np.median(y)
slope = ((X - x_mean) * (y - y_mean)).sum() / ((X - x_mean) ** 2).sum()
intercept = y_mean - slope * x_mean
print("Slope:", slope)
print("Intercept:", intercept)
