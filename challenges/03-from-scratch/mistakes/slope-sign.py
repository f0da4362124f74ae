"""The slope has the right size and the wrong sign. Take every deviation the same way round: the value
minus its mean.
"""

dx = X - X.mean()
slope = (dx * (y.mean() - y)).sum() / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
