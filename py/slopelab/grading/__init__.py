"""Turns the record of a run into a verdict and feedback."""
