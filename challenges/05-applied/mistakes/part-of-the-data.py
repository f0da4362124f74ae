"""The line is fitted to only some of the points. Holding some back is for testing a model; this task asks
for the line through all of them.
"""

# Only when the code matches: split\(|\[-?\d*:-?\d*\]
# Whenever the code matches: train_test_split\(
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

X_train, _, y_train, _ = train_test_split(X, y, test_size=0.2, random_state=42)
model = LinearRegression().fit(X_train.reshape(-1, 1), y_train)
slope, intercept = model.coef_[0], model.intercept_
print("Slope:", slope)
print("Intercept:", intercept)
