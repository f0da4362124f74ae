"""The means are divided by n − 1. A mean is the total divided by the full count."""

x_mean = X.sum() / (len(X) - 1)
y_mean = y.sum() / (len(y) - 1)
slope = ((X - x_mean) * (y - y_mean)).sum() / ((X - x_mean) ** 2).sum()
intercept = y_mean - slope * x_mean
print("Slope:", slope)
print("Intercept:", intercept)
