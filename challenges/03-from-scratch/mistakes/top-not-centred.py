"""The top of the slope multiplies raw values. The covariance is built from deviations too, so subtract
the means before you multiply.
"""

dx = X - X.mean()
slope = (X * y).sum() / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
