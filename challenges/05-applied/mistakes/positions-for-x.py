"""The line is fitted against the positions 1, 2, 3 and so on. The given `X` happens to be just that, but
other data is not. Use `X` itself.
"""

import numpy as np

slope, intercept = np.polyfit(np.arange(1, len(y) + 1), y, 1)
print("Slope:", slope)
print("Intercept:", intercept)
