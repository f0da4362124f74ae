"""In the intercept, the slope is subtracted before it is multiplied. Look at the brackets: the
multiplication comes first.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = (y.mean() - slope) * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
