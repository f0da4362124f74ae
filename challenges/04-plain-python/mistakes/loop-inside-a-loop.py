"""One loop inside another pairs every x with every y, and those products cancel. Use a single loop that
takes each x with its own y.
"""

# Only when the code matches: for .*\n( .*\n)* +for |for \w+ in \w+ for
x_mean = sum(X) / len(X)
y_mean = sum(y) / len(y)

top = 0
bottom = 0
for x_value in X:
    for y_value in y:
        top += (x_value - x_mean) * (y_value - y_mean)
    bottom += (x_value - x_mean) ** 2

slope = top / bottom
intercept = y_mean - slope * x_mean

print(f"Slope: {slope:.2f}")
print(f"Intercept: {intercept:.2f}")
