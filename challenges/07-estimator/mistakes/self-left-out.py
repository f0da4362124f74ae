"""The slope is kept in a plain variable, which is forgotten when `fit` ends. Store it as `self.slope_`,
and the intercept as `self.intercept_`.
"""

# Only when the code matches: \A(?![\s\S]*self\.slope_(, \S+)? = (?!None))[\s\S]* (slope_?|w|m) =
# Whenever the code matches: \A(?![\s\S]*self\.slope_(, \S+)? = (?!None))[\s\S]* (slope_?|w|m) =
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


line = Line()
line.fit(X, y)
print("Predictions:", line.predict(np.array([2.5, 6])))
