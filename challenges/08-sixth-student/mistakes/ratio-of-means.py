"""That line goes through the origin and the mean point, but it does not have the smallest error. Fit with
`fit_intercept=False`, or use Σxy / Σx².
"""

import numpy as np
from sklearn.linear_model import LinearRegression

hours = np.append(X, 6)
marks = np.append(y, 60)
column = hours.reshape(-1, 1)

best = LinearRegression().fit(column, marks)
slope = best.coef_[0]
intercept = best.intercept_

origin_slope = marks.mean() / hours.mean()


def residual_sum(w, b):
    return np.sum(marks - (w * hours + b))
