"""This is the best line among those that pass through (0, 0). The best line of all is free to cross the
axis anywhere: measure x and y from their means, then find the intercept.
"""

slope = (X * y).sum() / (X**2).sum()
intercept = 0
print("Slope:", slope)
print("Intercept:", intercept)
