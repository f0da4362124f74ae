from sklearn.linear_model import LinearRegression

inputs = X.reshape(-1, 1)

model = LinearRegression()
model.fit(inputs, y)

slope = model.coef_[0]
intercept = model.intercept_

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
