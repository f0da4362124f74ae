"""That is the mean of y: the line's height at the mean of x. The intercept is its height at x = 0."""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y.mean()
print("Slope:", slope)
print("Intercept:", intercept)
