"""The slope and the intercept have changed places. The slope, `w`, is the one that multiplies the hours."""

print(b * hours + w)
