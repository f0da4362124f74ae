"""Slope Lab: a static site that teaches simple linear regression."""
