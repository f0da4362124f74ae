"""There is no `x` yet. The formula's x stands for the hours: use `hours`, or loop over it with `for x in
hours:`.
"""

print(w * x + b)
