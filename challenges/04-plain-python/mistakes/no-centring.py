"""This multiplies the values themselves. Subtract the mean from each x and each y first."""

x_mean = sum(X) / len(X)
y_mean = sum(y) / len(y)

top = 0
bottom = 0
for x_value, y_value in zip(X, y):
    top += x_value * y_value
    bottom += x_value**2

slope = top / bottom
intercept = y_mean - slope * x_mean

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
