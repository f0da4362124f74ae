"""The predictions are drawn as dots. Join them into a line with `plt.plot`."""

# Only when the code matches: scatter\([\s\S]*scatter\(
import matplotlib.pyplot as plt
import numpy as np

slope, intercept = np.polyfit(X, y, 1)
predicted = slope * X + intercept

plt.scatter(X, y, color="black", label="Students")
plt.scatter(X, predicted, color="green", label="Best line")

plt.xlabel("Hours studied")
plt.ylabel("Marks out of 100")
plt.legend()
plt.show()
