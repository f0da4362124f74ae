"""A new `Line` already has an earlier one's slope, because it is stored outside the object. Store it on
`self`.
"""

# Only when the code matches: Line\.\w+ = |global
import numpy as np


class Line:
    slope_ = None
    intercept_ = None

    def fit(self, X, y):
        dx = X - np.mean(X)
        dy = y - np.mean(y)
        Line.slope_ = np.sum(dx * dy) / np.sum(dx**2)
        Line.intercept_ = np.mean(y) - self.slope_ * np.mean(X)
        return self

    def predict(self, X):
        if self.slope_ is None:
            raise ValueError("Call fit before predict.")
        return self.slope_ * X + self.intercept_


line = Line()
line.fit(X, y)
print("Predictions:", line.predict(np.array([2.5, 6])))
