"""This is the line that predicts x from y. The two have changed places: the inputs go first, and what is
predicted goes second.
"""

from sklearn.linear_model import LinearRegression

model = LinearRegression().fit(y.reshape(-1, 1), X)
slope, intercept = model.coef_[0], model.intercept_
print("Slope:", slope)
print("Intercept:", intercept)
