"""The bottom of the slope uses (Σx)² where Σx² belongs. One adds up and then squares; the other squares
and then adds up. This form of the formula needs one of each.
"""

n = len(X)
slope = (n * (X * y).sum() - X.sum() * y.sum()) / (n * X.sum() ** 2 - X.sum() ** 2)
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
