"""The bottom of the slope adds up the sizes of the deviations. The variance is built from their squares."""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / abs(dx).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
