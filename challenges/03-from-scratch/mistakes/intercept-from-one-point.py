"""This makes the line pass through the first point. The best line need not touch any point, but it always
passes through the two means.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y[0] - slope * X[0]
print("Slope:", slope)
print("Intercept:", intercept)
