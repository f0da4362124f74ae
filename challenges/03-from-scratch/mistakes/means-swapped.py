"""In the intercept, the two means have changed places. The slope multiplies an x, and the result is taken
from a y.
"""

dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = X.mean() - slope * y.mean()
print("Slope:", slope)
print("Intercept:", intercept)
