"""The shapes are right now, which leaves one bug. The slope is a little too steep. Look at what the
covariance and the variance are each divided by.
"""

import numpy as np

hours = X

dx = hours - np.mean(hours)
dy = y - np.mean(y)

covariance = np.sum(dx * dy) / (len(y) - 1)
variance = np.mean(dx**2)

slope = covariance / variance
intercept = np.mean(y) - slope * np.mean(hours)

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
