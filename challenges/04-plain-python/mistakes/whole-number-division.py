"""`//` throws away the fraction. Divide with a single `/`."""

# Only when the code matches: //
# Whenever the code matches: //
x_mean = sum(X) // len(X)
y_mean = sum(y) // len(y)

top = 0
bottom = 0
for x_value, y_value in zip(X, y):
    top += (x_value - x_mean) * (y_value - y_mean)
    bottom += (x_value - x_mean) ** 2

slope = top // bottom
intercept = y_mean - slope * x_mean

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
