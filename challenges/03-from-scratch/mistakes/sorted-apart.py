"""`X` and `y` are each sorted, so the pairs come apart. The given data is in order already, which hides
that. Fitting a line needs no sorting.
"""

# Only when the code matches: sort
X.sort()
y.sort()
dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
