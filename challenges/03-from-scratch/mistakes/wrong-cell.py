"""This divides the variance of y by the variance of x. In the table from `np.cov`, the two variances lie
on the diagonal, and the covariance lies off it.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dy**2).sum() / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
