"""The covariance is divided by the standard deviation of x. It needs the variance, which is the standard
deviation squared.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).mean() / X.std()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
