"""The intercept is added where it should be taken away. Put the whole prediction in brackets."""

import numpy as np
from sklearn.linear_model import LinearRegression

hours = np.append(X, 6)
marks = np.append(y, 60)
column = hours.reshape(-1, 1)

best = LinearRegression().fit(column, marks)
slope = best.coef_[0]
intercept = best.intercept_

forced = LinearRegression(fit_intercept=False).fit(column, marks)
origin_slope = forced.coef_[0]


def residual_sum(w, b):
    return np.sum(marks - w * hours + b)
