"""Gradient descent has not reached the best line. Give it more steps or a larger learning rate, and check
each gradient if that does not help. The formula in the task gets there in one go.
"""

# Whenever the code matches: range\((\d\d+|\w*(iter|epoch|step)\w*)\):[\s\S]* (\w+) (-=|= \3 -)
slope = intercept = 0.0
for _ in range(100):
    errors = slope * X + intercept - y
    slope -= 0.01 * (errors * X).mean()
    intercept -= 0.01 * errors.mean()
print("Slope:", slope)
print("Intercept:", intercept)
