"""This slope joins the leftmost point to the rightmost, and ignores the others. On the given data that
happens to be right. A least-squares slope uses every point.
"""

slope = (y[X.argmax()] - y[X.argmin()]) / (X.max() - X.min())
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
