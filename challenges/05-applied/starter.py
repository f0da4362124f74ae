# X and y are already defined.

# 1. Import a library that can fit a line.

# 2. Fit the line to X and y.

# 3. Print the slope and the intercept.
