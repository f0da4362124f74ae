"""After `fit`, the slope and the intercept are still `None`. Work them out in `fit`, and store them as
`self.slope_` and `self.intercept_`, with the underscores.
"""

import numpy as np


class Line:
    def __init__(self):
        self.slope_ = None
        self.intercept_ = None

    def fit(self, X, y):
        dx = X - np.mean(X)
        dy = y - np.mean(y)
        slope = np.sum(dx * dy) / np.sum(dx**2)
        intercept = np.mean(y) - slope * np.mean(X)
        return self

    def predict(self, X):
        if self.slope_ is None:
            raise ValueError("Call fit before predict.")
        return self.slope_ * X + self.intercept_
