"""The slope's fraction is upside down. Look again at which of the covariance and the variance goes on
top.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx**2).sum() / (dx * dy).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
