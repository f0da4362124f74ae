"""`plt.xlabel` is a function, and `=` replaces it instead of calling it. Put the text in parentheses
after its name.
"""

# Only when the code matches: \.(set_)?[xy]label =
# Whenever the code matches: \.(set_)?[xy]label =
import matplotlib.pyplot as plt
import numpy as np

slope, intercept = np.polyfit(X, y, 1)
predicted = slope * X + intercept

plt.scatter(X, y, color="black", label="Students")
plt.plot(X, predicted, color="green", label="Best line")

plt.xlabel = "Hours studied"
plt.ylabel = "Marks out of 100"
plt.legend()
plt.show()
