"""That is the slope from the first point to the last, which ignores all the others. Every point adds a
term to the top and to the bottom.
"""

slope = (y[-1] - y[0]) / (X[-1] - X[0])
print("Slope:", slope)
print("Intercept:", sum(y) / len(y) - slope * sum(X) / len(X))
