"""Only the last point reaches the totals. Add to each total inside the loop: check the indentation, and
that it is `+=` and not `=`.
"""

for x_value, y_value in zip(X, y, strict=True):
    top = (x_value - X.mean()) * (y_value - y.mean())
    bottom = (x_value - X.mean()) ** 2
slope = top / bottom
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
