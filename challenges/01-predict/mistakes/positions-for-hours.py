"""The loop uses the positions 0, 1, 2 in place of the hours. Loop over `hours` itself, or use each
position to look up a value.
"""

# Only when the code matches: range\(len|enumerate
for x in range(len(hours)):
    print(w * x + b)
