"""The first point is left out of the totals. Positions start at 0, so look at where your loop starts."""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy)[1:].sum() / (dx**2)[1:].sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
