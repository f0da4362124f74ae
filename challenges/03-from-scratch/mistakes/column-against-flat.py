"""One array is a column and the other is flat. Multiplying them pairs every x with every y, in a square
table whose total is zero. Print the `.shape` of each, and give them the same shape.
"""

# Only when the code matches: reshape|newaxis|None\]|\[\[|expand_dims|c_\[|vstack|atleast_2d
X = X.reshape(-1, 1)
dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
