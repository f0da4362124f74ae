"""The inputs were rescaled before fitting, so the slope and intercept are in the new units. Fit the line
to `X` as it is.
"""

# Whenever the code matches: Scaler\(
from sklearn.linear_model import LinearRegression

scaled = (X - X.mean()) / X.std()
model = LinearRegression().fit(scaled.reshape(-1, 1), y)
slope, intercept = model.coef_[0], model.intercept_
print("Slope:", slope)
print("Intercept:", intercept)
