"""This is the mean of y over the mean of x, which is a slope only for a line through (0, 0). Work from
each point's deviations from the means.
"""

slope = y.mean() / X.mean()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
