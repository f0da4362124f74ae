"""The slope and the intercept have changed places. The slope is the one that multiplies `X`."""

import matplotlib.pyplot as plt
import numpy as np

slope, intercept = np.polyfit(X, y, 1)
predicted = intercept * X + slope

plt.scatter(X, y, color="black", label="Students")
plt.plot(X, predicted, color="green", label="Best line")

plt.xlabel("Hours studied")
plt.ylabel("Marks out of 100")
plt.legend()
plt.show()
