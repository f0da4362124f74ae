"""Now the variance is divided by n − 1 and the covariance by n. They still differ. Use the same number
for both.
"""

import numpy as np

hours = X

dx = hours - np.mean(hours)
dy = y - np.mean(y)

covariance = np.mean(dx * dy)
variance = np.sum(dx**2) / (len(y) - 1)

slope = covariance / variance
intercept = np.mean(y) - slope * np.mean(hours)

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
