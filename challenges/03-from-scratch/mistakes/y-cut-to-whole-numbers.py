"""The values of `y` lose their decimals before the line is fitted. Look for a conversion to `int`."""

# Only when the code matches: int
y = y.astype(int)
dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
