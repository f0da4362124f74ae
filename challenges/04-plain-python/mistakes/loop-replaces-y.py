"""The loop's own variable is called `y`, so it replaces the list with one number. Give the loop's
variable another name.
"""

# Only when the code matches: for \(?\w+, y\)? in|for y in
x_mean = sum(X) / len(X)
y_mean = sum(y) / len(y)

top = 0
bottom = 0
for x_value, y in zip(X, y):
    top += (x_value - x_mean) * (y - y_mean)
    bottom += (x_value - x_mean) ** 2

slope = top / bottom
intercept = sum(y) / len(y) - slope * x_mean

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
