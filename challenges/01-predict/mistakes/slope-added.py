"""The slope is added to the hours here. In the formula, wx means w times x."""

print(w + hours + b)
