"""At the bottom of the slope, only the mean is squared: `**` comes before subtraction. Put brackets
around the whole deviation.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (X - X.mean() ** 2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
