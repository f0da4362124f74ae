"""The dots and the line are in two separate plots. `plt.show()` finishes a figure, so call it once, at
the end, and start only one figure.
"""

import matplotlib.pyplot as plt
import numpy as np

slope, intercept = np.polyfit(X, y, 1)
predicted = slope * X + intercept

plt.scatter(X, y, color="black", label="Students")
plt.show()
plt.plot(X, predicted, color="green", label="Best line")

plt.xlabel("Hours studied")
plt.ylabel("Marks out of 100")
plt.legend()
plt.show()
