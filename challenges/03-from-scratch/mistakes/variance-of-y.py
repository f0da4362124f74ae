"""The covariance is divided by the variance of y. A slope is a change in y for each unit of x, so it is
the spread of x that belongs at the bottom.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dy**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
