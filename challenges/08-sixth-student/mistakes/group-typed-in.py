"""The first five students are typed into the program, so Check cannot try another group. Build the longer
arrays from `X` and `y`.
"""

# Only when the code matches: 5(\.0)?\]?, \[?6|50, 60|range\(1, 7
# Whenever the code matches: 5, 6[\])]|50, 60|range\(1, 7
import numpy as np
from sklearn.linear_model import LinearRegression

hours = np.array([1, 2, 3, 4, 5, 6])
marks = np.array([20, 40, 50, 40, 50, 60])
column = hours.reshape(-1, 1)

best = LinearRegression().fit(column, marks)
slope = best.coef_[0]
intercept = best.intercept_

forced = LinearRegression(fit_intercept=False).fit(column, marks)
origin_slope = forced.coef_[0]


def residual_sum(w, b):
    return np.sum(marks - (w * hours + b))
