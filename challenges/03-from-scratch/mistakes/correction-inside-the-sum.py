"""The term with the means is inside the sum, so it is subtracted once for every point. In this form of
the formula it is subtracted once, after adding up. Look at where the brackets close.
"""

n = len(X)
slope = (X * y - n * X.mean() * y.mean()).sum() / (X**2 - n * X.mean() ** 2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
