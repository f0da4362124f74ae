"""A flat line has a slope of 0, and this takes that for no slope at all. Start the slope at `None`, and
test for it with `is None`.
"""

# Only when the code matches: not self\.|== 0
# Whenever the code matches: not self\.slope_\b|slope_ == 0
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
        return self

    def predict(self, X):
        if not self.slope_:
            raise ValueError("Call fit before predict.")
        return self.slope_ * X + self.intercept_


line = Line()
line.fit(X, y)
print("Predictions:", line.predict(np.array([2.5, 6])))
