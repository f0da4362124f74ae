"""The means of the given data are typed in as numbers, so they are wrong for any other data. Have the
program work them out from `X` and `y`.
"""

# Whenever the code matches: \b7\.04\b
dx = X - 3
dy = y - 7.04
slope = (dx * dy).sum() / (dx**2).sum()
intercept = 7.04 - slope * 3
print("Slope:", slope)
print("Intercept:", intercept)
