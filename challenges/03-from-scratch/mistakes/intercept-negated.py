"""The intercept has the right size and the wrong sign. The line passes through the two means, so ȳ = w·x̄
+ b. Solve that for b.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = slope * X.mean() - y.mean()
print("Slope:", slope)
print("Intercept:", intercept)
