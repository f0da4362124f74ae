"""The two weights have each other's names. `coef_` lists them in the order of the table's columns."""

import numpy as np
from sklearn.linear_model import LinearRegression

X = np.column_stack([study, sleep])

model = LinearRegression()
model.fit(X, marks)

sleep_weight, study_weight = model.coef_
print(f"Study weight: {study_weight:.2f}")
print(f"Sleep weight: {sleep_weight:.2f}")
print(f"Intercept: {model.intercept_:.2f}")

prediction = model.predict([[4, 8]])[0]
print(f"Prediction: {prediction:.2f}")
