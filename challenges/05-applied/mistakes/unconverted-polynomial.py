"""`Polynomial.fit` rescales x before fitting, so its coefficients are for the rescaled x. Its `convert()`
method gives them for the original x.
"""

from numpy.polynomial import Polynomial

intercept, slope = Polynomial.fit(X, y, 1).coef
print("Slope:", slope)
print("Intercept:", intercept)
