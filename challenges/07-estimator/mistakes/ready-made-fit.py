"""A library is fitting a line in this program. Take that call out, even if it is only there to compare,
and use your From Scratch formula in `fit`.
"""

import numpy as np


class Line:
    def __init__(self):
        self.slope_ = None
        self.intercept_ = None

    def fit(self, X, y):
        self.slope_, self.intercept_ = np.polyfit(X, y, 1)
        return self

    def predict(self, X):
        if self.slope_ is None:
            raise ValueError("Call fit before predict.")
        return self.slope_ * X + self.intercept_


line = Line()
line.fit(X, y)
print("Predictions:", line.predict(np.array([2.5, 6])))
