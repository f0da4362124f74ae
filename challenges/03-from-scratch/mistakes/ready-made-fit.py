"""A library is finding the line for you. That is the job of the Applied challenge. Here, take that call
out, and build the slope from the means, the covariance and the variance.
"""

import numpy as np

slope, intercept = np.polyfit(X, y, 1)
print("Slope:", slope)
print("Intercept:", intercept)
