import numpy as np


class Line:
    def __init__(self):
        self.slope_ = None
        self.intercept_ = None

    def fit(self, X, y):
        # Set self.slope_ and self.intercept_.
        return self

    def predict(self, X):
        # Raise an exception if there is no line yet.
        # Otherwise, return the predictions.
        return None


line = Line()
line.fit(X, y)
print("Predictions:", line.predict(np.array([2.5, 6])))
