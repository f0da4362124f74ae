"""Only part of the intercept is divided by n. Division comes before subtraction, so look at the brackets."""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y.sum() - slope * X.sum() / len(X)
print("Slope:", slope)
print("Intercept:", intercept)
