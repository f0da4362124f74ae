"""`plt.plot` joins the points with a line. Each student is a separate measurement, so draw them as dots,
with `plt.scatter`.
"""

import matplotlib.pyplot as plt
import numpy as np

slope, intercept = np.polyfit(X, y, 1)
predicted = slope * X + intercept

plt.plot(X, y, color="black", label="Students")
plt.plot(X, predicted, color="green", label="Best line")

plt.xlabel("Hours studied")
plt.ylabel("Marks out of 100")
plt.legend()
plt.show()
