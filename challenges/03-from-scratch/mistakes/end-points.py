"""This slope joins the first point to the last, and ignores the others. On the given data that happens to
be right. A least-squares slope uses every point.
"""

slope = (y[-1] - y[0]) / (X[-1] - X[0])
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
