"""That is the slope times the hours. Now add the intercept."""

print(w * hours)
