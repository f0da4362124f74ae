"""This is the best line among those that pass through (0, 0). Let the fit find an intercept too: leave
out `fit_intercept=False`, or give `lstsq` a column of ones.
"""

from sklearn.linear_model import LinearRegression

model = LinearRegression(fit_intercept=False).fit(X.reshape(-1, 1), y)
slope, intercept = model.coef_[0], model.intercept_
print("Slope:", slope)
print("Intercept:", intercept)
