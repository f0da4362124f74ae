"""The top of the slope is a sum, but the bottom has been divided by n − 1. Divide both by the same count,
or neither.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / X.var(ddof=1)
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
