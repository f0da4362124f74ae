"""A NumPy array has no `append` method. Use the function `np.append(array, value)`, which returns a
longer array.
"""

X.append(6)
y.append(60)
