"""This is the line that predicts x from y. The two have changed places: `X` is the input, and `y` is what
is predicted.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dy**2).sum()
intercept = X.mean() - slope * y.mean()
print("Slope:", slope)
print("Intercept:", intercept)
