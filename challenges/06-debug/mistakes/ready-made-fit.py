"""That replaces the program, and leaves its bugs unfound. Take the ready-made fit out, and fix the steps."""

import numpy as np

slope, intercept = np.polyfit(X, y, 1)
print("Slope:", slope)
print("Intercept:", intercept)
