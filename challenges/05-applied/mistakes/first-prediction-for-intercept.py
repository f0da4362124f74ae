"""That is the line's height at the first value of x. The intercept is its height at x = 0."""

import numpy as np

slope, intercept = np.polyfit(X, y, 1)
print("Slope:", slope)
print("Intercept:", slope * X[0] + intercept)
