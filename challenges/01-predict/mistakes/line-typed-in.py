"""The numbers of this one line are typed into the program, so it cannot follow another line. Use `w` and
`b`, which are already defined.
"""

print(6 * hours + 22)
