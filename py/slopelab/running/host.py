"""What the runner needs from whatever it runs in."""

from typing import Protocol


class Host(Protocol):
    def set_alarm(self, seconds: float | None) -> None:
        """Deliver one SIGINT after that long. None cancels it."""

    def send_output(self, text: str) -> None:
        """Show more of the program's output while it runs."""
