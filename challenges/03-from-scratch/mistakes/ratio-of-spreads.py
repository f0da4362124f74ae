"""This is the spread of y over the spread of x. It is the slope only if the points lie exactly on a
rising line, since it ignores whether x and y move together. The covariance measures that.
"""

slope = y.std() / X.std()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
