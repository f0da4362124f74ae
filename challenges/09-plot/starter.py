import matplotlib.pyplot as plt
import numpy as np

slope, intercept = np.polyfit(X, y, 1)

# 1. Draw the points.

# 2. Draw the line.

# 3. Label the axes, and add a legend.

plt.show()
