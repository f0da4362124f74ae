"""The numbers of this one line are typed into the program, so it cannot follow another line. Use `w` and
`b`, which are already defined, and do not set them yourself.
"""

print(6 * hours + 22)
