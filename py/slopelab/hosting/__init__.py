"""The Python side of a sandboxed interpreter: calls from the page, and quick imports."""
