# w, b and hours are already defined.
print("Hours:", hours)

# Print the predicted mark for each value in hours.
