"""Python reads `wx` as one name. Put a `*` between the two things that you multiply."""

for x in hours:
    print(wx + b)
