"""Adding (0, 0) as a point only pulls the line towards the origin. To force it through, fit with no
intercept.
"""

import numpy as np
from sklearn.linear_model import LinearRegression

hours = np.append(X, 6)
marks = np.append(y, 60)
column = hours.reshape(-1, 1)

best = LinearRegression().fit(column, marks)
slope = best.coef_[0]
intercept = best.intercept_

origin_slope = np.polyfit(np.append(hours, 0), np.append(marks, 0), 1)[0]


def residual_sum(w, b):
    return np.sum(marks - (w * hours + b))
