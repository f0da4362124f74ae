"""`X` is sorted but `y` is not, so the pairs come apart. The given data is in order already, which hides
that. The formula needs no sorting.
"""

X.sort()
dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
