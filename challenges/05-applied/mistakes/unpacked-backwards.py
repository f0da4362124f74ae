"""`polyfit` returns the highest power first, so the slope comes before the intercept. Look at the order
in which you take them.
"""

# Only when the code matches: (?<!polynomial\.)(np|numpy)\.polyfit|from numpy import polyfit
import numpy as np

intercept, slope = np.polyfit(X, y, 1)
print("Slope:", slope)
print("Intercept:", intercept)
