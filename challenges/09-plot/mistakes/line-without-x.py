"""With only one array, `plt.plot` uses 0, 1, 2 and so on for x. Give it `X` first, and then the
predictions.
"""

# Only when the code matches: plot\([^,\n]*(\)\n|, \w+=|, ')
import matplotlib.pyplot as plt
import numpy as np

slope, intercept = np.polyfit(X, y, 1)
predicted = slope * X + intercept

plt.scatter(X, y, color="black", label="Students")
plt.plot(predicted, color="green", label="Best line")

plt.xlabel("Hours studied")
plt.ylabel("Marks out of 100")
plt.legend()
plt.show()
