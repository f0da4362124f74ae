"""The intercept is subtracted here. Look at the sign in the formula."""

print(w * hours - b)
