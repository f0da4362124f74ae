"""The slope is worked out from the raw values. Covariance and variance are built from deviations, so
subtract each mean before you multiply.
"""

slope = (X * y).sum() / (X**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
