"""That is the best line's slope again. A line that starts at 0 needs a slope of its own, so fit again
with no intercept.
"""

import numpy as np
from sklearn.linear_model import LinearRegression

hours = np.append(X, 6)
marks = np.append(y, 60)
column = hours.reshape(-1, 1)

best = LinearRegression().fit(column, marks)
slope = best.coef_[0]
intercept = best.intercept_

origin_slope = slope


def residual_sum(w, b):
    return np.sum(marks - (w * hours + b))
