"""The slope is rounded to a whole number, and the intercept is worked out from that. Keep every digit
while you calculate, and round only what you print, to two places or more.
"""

# Only when the code matches: round
dx = X - X.mean()
dy = y - y.mean()
slope = round((dx * dy).sum() / (dx**2).sum())
intercept = y.mean() - slope * X.mean()
print("Slope:", slope)
print("Intercept:", intercept)
