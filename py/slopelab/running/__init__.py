"""Runs a student's program and records what it did."""
