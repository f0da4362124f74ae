"""The intercept leaves out the slope. Going back from the mean of x to x = 0 changes y by the slope times
that distance.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y.mean() - X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
