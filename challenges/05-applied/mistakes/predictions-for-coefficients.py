"""These are the line's predictions, one for each point. The task asks for the two numbers that describe
the line itself.
"""

from sklearn.linear_model import LinearRegression

model = LinearRegression().fit(X.reshape(-1, 1), y)
print(model.predict(X.reshape(-1, 1)))
