"""The top of the slope has been divided by n − 1, but the bottom is a plain sum. Divide both by the same
count, or neither.
"""

import numpy as np

dx = X - X.mean()
slope = np.cov(X, y)[0, 1] / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
