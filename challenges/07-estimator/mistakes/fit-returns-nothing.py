"""`fit` must end with `return self`, so that calls can be chained, as in `Line().fit(X, y).predict(X)`."""

import numpy as np


class Line:
    def __init__(self):
        self.slope_ = None
        self.intercept_ = None

    def fit(self, X, y):
        dx = X - np.mean(X)
        dy = y - np.mean(y)
        self.slope_ = np.sum(dx * dy) / np.sum(dx**2)
        self.intercept_ = np.mean(y) - self.slope_ * np.mean(X)

    def predict(self, X):
        if self.slope_ is None:
            raise ValueError("Call fit before predict.")
        return self.slope_ * X + self.intercept_


line = Line()
line.fit(X, y)
print("Predictions:", line.predict(np.array([2.5, 6])))
