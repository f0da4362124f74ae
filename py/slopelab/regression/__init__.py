"""Least squares, its statistics, and reading the tables that it is fitted to."""
