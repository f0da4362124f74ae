"""The intercept adds where it should subtract. The line passes through the two means, so ȳ = w·x̄ + b.
Solve that for b.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y.mean() + slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
