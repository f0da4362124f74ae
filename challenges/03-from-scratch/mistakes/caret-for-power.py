"""In Python `^` is not a power. On whole numbers it gives no error, only a wrong result. Write `**`, as
in `d ** 2`.
"""

# Only when the code matches:  \^ 2
# Whenever the code matches:  \^ 2
n = len(X)
squares = X.astype(int) ^ 2
slope = (n * (X * y).sum() - X.sum() * y.sum()) / (n * squares.sum() - X.sum() ** 2)
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
