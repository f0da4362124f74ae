# X and y are already defined, as lists.

# 1. Find the mean of X and the mean of y.

# 2. Add up the top and the bottom of the slope.

# 3. Find the slope and the intercept, and print them.
