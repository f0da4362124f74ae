"""The labels are there, but nothing shows them. Call `plt.legend()`, with its parentheses, before the
figure is shown.
"""

# Only when the code matches: \A(?![\s\S]*\n\S*\.legend\()[\s\S]*, label=
import matplotlib.pyplot as plt
import numpy as np

slope, intercept = np.polyfit(X, y, 1)
predicted = slope * X + intercept

plt.scatter(X, y, color="black", label="Students")
plt.plot(X, predicted, color="green", label="Best line")

plt.xlabel("Hours studied")
plt.ylabel("Marks out of 100")
plt.show()
