import numpy as np

hours = X

dx = hours - np.mean(hours)
dy = y - np.mean(y)

covariance = np.mean(dx * dy)
variance = np.mean(dx**2)

slope = covariance / variance
intercept = np.mean(y) - slope * np.mean(hours)

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
