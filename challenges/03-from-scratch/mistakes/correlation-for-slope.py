"""That is the correlation, r. It says how closely the points follow a line, but not how steep the line
is. Look at what the covariance is divided by.
"""

import numpy as np

slope = np.corrcoef(X, y)[0, 1]
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
