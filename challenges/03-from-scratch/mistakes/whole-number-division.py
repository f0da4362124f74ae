"""`//` divides and then throws away the fraction. For ordinary division, use `/`."""

# Only when the code matches:  //
dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() // (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
