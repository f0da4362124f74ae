"""The intercept is being multiplied by the slope too. Multiply first, and add the intercept afterwards."""

print(w * (hours + b))
