"""Only the last prediction is printed. Indent the `print`, so that it is inside the loop."""

# Only when the code matches: (?m)^for .*\n( .*\n)+print\(
for x in hours:
    mark = w * x + b
print(mark)
