"""The numbers grow without limit. Each step of gradient descent overshoots, or goes uphill. Subtract the
gradient, and try a smaller learning rate.
"""

# Only when the code matches: (while |for \w+ in range\()[\s\S]*(?i:rate|lr|alpha|eta|step|grad|0\.\d+ \*)
slope = intercept = 0.0
for _ in range(500):
    errors = slope * X + intercept - y
    slope -= 0.9 * (errors * X).mean()
    intercept -= 0.9 * errors.mean()
print("Slope:", slope)
print("Intercept:", intercept)
