"""The bottom of the slope comes out as zero, since deviations from a mean always add up to zero. Square
each deviation first, with `** 2`, and add up afterwards. Look at where the brackets close.
"""

# Only when the code matches: \A(?![\s\S]*(while |for \w+ in range\(\d\d))
dx = X - X.mean()
dy = y - y.mean()
slope = (dx * dy).sum() / dx.sum() ** 2
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
