"""The legend has nothing to list. Give the dots and the line each a `label=`, and call `plt.legend()`
after drawing them.
"""

# Only when the code matches: \A(?![\s\S]*, label=)[\s\S]*\.legend\(\)
import matplotlib.pyplot as plt
import numpy as np

slope, intercept = np.polyfit(X, y, 1)
predicted = slope * X + intercept

plt.scatter(X, y, color="black")
plt.plot(X, predicted, color="green")

plt.xlabel("Hours studied")
plt.ylabel("Marks out of 100")
plt.legend()
plt.show()
