"""The one exception that reaches a user of the page as it is worded."""


class Refusal(ValueError):
    """Input that cannot be used. The message says why, in plain words."""
