"""`slope` and `intercept` are still 0. Put the fitted values in place of the starter's zeros."""

slope = 0
intercept = 0
