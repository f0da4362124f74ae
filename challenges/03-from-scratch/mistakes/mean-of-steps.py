"""This averages the slopes from each point to the next, which depends on their order and spacing. A
least-squares slope compares every point with the means.
"""

import numpy as np

slope = np.mean(np.diff(y) / np.diff(X))
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
