"""The top of the slope is a mean, and the bottom is a sum, so the slope is n times too small. Use sums
for both, or means for both.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).mean() / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
