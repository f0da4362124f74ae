"""The slope comes out positive even when the points fall from left to right. Look for an `abs` or a
square root that throws a minus sign away.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = abs((dx * dy).sum() / (dx**2).sum())
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
