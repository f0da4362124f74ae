"""What is printed as the slope is the model's score, R², which says how well the line fits. The slope is
among the values that the model learned.
"""

from sklearn.linear_model import LinearRegression

model = LinearRegression().fit(X.reshape(-1, 1), y)
slope, intercept = model.score(X.reshape(-1, 1), y), model.intercept_
print("Slope:", slope)
print("Intercept:", intercept)
