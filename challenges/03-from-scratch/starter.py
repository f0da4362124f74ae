import numpy as np

# X and y are already defined.

# 1. Find the mean of X and the mean of y.

# 2. Find the covariance of X and y, and the variance of X.

# 3. Find the slope and the intercept, and print them.
