"""The first part is right. Now put the slope of the line through the origin in place of the starter's 0."""

import numpy as np
from sklearn.linear_model import LinearRegression

hours = np.append(X, 6)
marks = np.append(y, 60)
column = hours.reshape(-1, 1)

best = LinearRegression().fit(column, marks)
slope = best.coef_[0]
intercept = best.intercept_

origin_slope = 0


def residual_sum(w, b):
    return np.sum(marks - (w * hours + b))
