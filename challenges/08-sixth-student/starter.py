import numpy as np

# 1. Add the sixth student, and fit the best line.
slope = 0
intercept = 0

# 2. Fit the best line through the origin.
origin_slope = 0


# 3. Return the sum of the six residuals.
def residual_sum(w, b):
    return None


print("Best line:", slope, intercept)
print("  residuals add up to", residual_sum(slope, intercept))
print("Through the origin:", origin_slope)
print("  residuals add up to", residual_sum(origin_slope, 0))
