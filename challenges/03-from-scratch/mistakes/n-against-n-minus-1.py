"""The covariance is divided by n − 1, but the variance by n, so the slope comes out too steep. `np.cov`
uses n − 1 and `np.var` uses n, unless you set `ddof`. Divide both by the same count.
"""

import numpy as np

slope = np.cov(X, y)[0, 1] / np.var(X)
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
