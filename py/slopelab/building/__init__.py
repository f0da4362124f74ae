"""Turns a course folder into a static site. Never shipped to the browser."""
