"""On an array, `+` adds to every value, and makes it no longer. Use `np.append` to put a value on the end."""

import numpy as np
from sklearn.linear_model import LinearRegression

hours = X + np.array([6])
marks = y + np.array([60])
column = hours.reshape(-1, 1)

best = LinearRegression().fit(column, marks)
slope = best.coef_[0]
intercept = best.intercept_

forced = LinearRegression(fit_intercept=False).fit(column, marks)
origin_slope = forced.coef_[0]


def residual_sum(w, b):
    return np.sum(marks - (w * hours + b))
