"""The intercept is worked out from sums, so it is n times too large. It needs the means."""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y.sum() - slope * X.sum()
print("Slope:", slope)
print("Intercept:", intercept)
