"""What is printed as the slope is the variance of x. On the given data the two happen to be equal. Look
at which variable you print.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", X.var())
print("Intercept:", intercept)
