import numpy as np

x_mean = np.mean(X)
y_mean = np.mean(y)

covariance = np.mean((X - x_mean) * (y - y_mean))
variance = np.mean((X - x_mean) ** 2)

slope = covariance / variance
intercept = y_mean - slope * x_mean

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
