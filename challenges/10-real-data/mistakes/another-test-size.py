"""The test set is not the size that the task asks for. Hold back a fifth of the rows, with
`test_size=0.2`.
"""

# Only when the code matches: \A(?![\s\S]*\w=0\.[28],)[\s\S]*_split\(
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, r2_score
from sklearn.model_selection import train_test_split

table = pd.read_csv("penguins.csv")
table = table.dropna()

X = table[["flipper_length_mm"]]
y = table["body_mass_g"]

X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

model = LinearRegression()
model.fit(X_train, y_train)

predicted = model.predict(X_test)
mse = mean_squared_error(y_test, predicted)
r2 = r2_score(y_test, predicted)

print(f"Test MSE: {mse:.2f}")
print(f"Test R²: {r2:.2f}")
