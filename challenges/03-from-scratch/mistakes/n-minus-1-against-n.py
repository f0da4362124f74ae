"""The variance is divided by n − 1, but the covariance by n, so the slope comes out too shallow. Divide
both by the same count.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).mean() / X.var(ddof=1)
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
