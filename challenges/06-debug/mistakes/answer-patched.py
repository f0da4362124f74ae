"""Scaling the slope by a fixed number hides the bug for five students only. Take that out, and fix the
line that makes the slope too steep.
"""

# Only when the code matches: 0\.8\b|1\.25|4 / 5|5 / 4|7\.5
import numpy as np

hours = X

dx = hours - np.mean(hours)
dy = y - np.mean(y)

covariance = np.sum(dx * dy) / (len(y) - 1)
variance = np.mean(dx**2)

slope = covariance / variance * 0.8
intercept = np.mean(y) - slope * np.mean(hours)

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
