"""The first bug is still there. A slope of 0 means that the products have cancelled. Print `dx * dy`: are
there as many products as students?
"""

# Only when the code matches: reshape|newaxis|None\]
import numpy as np

hours = X.reshape(-1, 1)

dx = hours - np.mean(hours)
dy = y - np.mean(y)

covariance = np.sum(dx * dy) / (len(y) - 1)
variance = np.mean(dx**2)

slope = covariance / variance
intercept = np.mean(y) - slope * np.mean(hours)

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
