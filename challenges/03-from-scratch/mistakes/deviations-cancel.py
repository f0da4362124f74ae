"""The top of the slope comes out as zero. Deviations from a mean always add up to zero, so multiply each
point's own two deviations together first, and add up afterwards.
"""

# Only when the code matches: \A(?![\s\S]*(reshape|newaxis|None\]|\[\[|expand_dims|c_\[|vstack|atleast_2d))
dx = X - X.mean()
dy = y - y.mean()
slope = dx.sum() * dy.sum() / (dx**2).sum()
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
