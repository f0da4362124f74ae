"""Only the first point reaches the totals. Look for a `return` or a `break` that is inside the loop, and
ends it too soon.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = dy[0] / dx[0]
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
