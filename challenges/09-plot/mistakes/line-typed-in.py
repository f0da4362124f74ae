"""The line's numbers are typed in, so it does not follow other data. Use `slope` and `intercept`."""

import matplotlib.pyplot as plt
import numpy as np

slope, intercept = np.polyfit(X, y, 1)
predicted = 6 * X + 22

plt.scatter(X, y, color="black", label="Students")
plt.plot(X, predicted, color="green", label="Best line")

plt.xlabel("Hours studied")
plt.ylabel("Marks out of 100")
plt.legend()
plt.show()
