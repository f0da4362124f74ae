"""The intercept is printed without its sign, so it is wrong whenever it is negative. Print it as it is."""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = abs(y.mean() - slope * X.mean())
print("Slope:", slope)
print("Intercept:", intercept)
