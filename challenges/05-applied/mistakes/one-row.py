"""All the values are in one row, so the model sees a single point with many features. Each point needs a
row of its own: make `X` a column, and leave `y` flat.
"""

from sklearn.linear_model import LinearRegression

model = LinearRegression().fit([X], [y])
slope, intercept = model.coef_[0][0], model.intercept_[0]
print("Slope:", slope)
print("Intercept:", intercept)
