"""The bottom of the slope squares the raw x values. The variance is built from deviations, so subtract
the mean before you square.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (X**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
