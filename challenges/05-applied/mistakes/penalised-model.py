"""This model adds a penalty that pulls the slope towards zero, so its line is not the least-squares line.
Use the plain linear model.
"""

# Whenever the code matches: \b(Ridge|Lasso|ElasticNet|SGDRegressor)\w*\(
from sklearn.linear_model import Ridge

model = Ridge().fit(X.reshape(-1, 1), y)
slope, intercept = model.coef_[0], model.intercept_
print("Slope:", slope)
print("Intercept:", intercept)
