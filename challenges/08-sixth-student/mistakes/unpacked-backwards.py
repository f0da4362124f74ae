"""The slope and the intercept have changed places. `np.polyfit` returns the slope first."""

import numpy as np
from sklearn.linear_model import LinearRegression

hours = np.append(X, 6)
marks = np.append(y, 60)
column = hours.reshape(-1, 1)

intercept, slope = np.polyfit(hours, marks, 1)

forced = LinearRegression(fit_intercept=False).fit(column, marks)
origin_slope = forced.coef_[0]


def residual_sum(w, b):
    return np.sum(marks - (w * hours + b))
