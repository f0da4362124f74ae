"""The top of the slope is a sum, and the bottom is a mean, so the slope is n times too large. Use sums
for both, or means for both.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / X.var()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
