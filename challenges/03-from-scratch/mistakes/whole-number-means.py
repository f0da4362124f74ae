"""The means have lost their fractions. `//` divides and then rounds down; for ordinary division, use `/`."""

x_mean, y_mean = X.sum() // len(X), y.sum() // len(y)
slope = ((X - x_mean) * (y - y_mean)).sum() / ((X - x_mean) ** 2).sum()
intercept = y_mean - slope * x_mean
print("Slope:", slope)
print("Intercept:", intercept)
