"""This fits a curve. The last argument of `polyfit` is the highest power of x, not the number of
coefficients.
"""

# Whenever the code matches: polyfit\(.*, (deg=)?[2-9]\)
import numpy as np

_, slope, intercept = np.polyfit(X, y, 2)
print("Slope:", slope)
print("Intercept:", intercept)
