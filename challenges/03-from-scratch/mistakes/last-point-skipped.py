"""The last point is left out of the totals. `range(n)` already stops at n − 1, so look at where your loop
ends.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy)[:-1].sum() / (dx**2)[:-1].sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
