"""That is the covariance alone. It still has to be divided by something that measures the spread of x."""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).mean()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
