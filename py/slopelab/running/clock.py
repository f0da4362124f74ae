"""The time limit, which counts the program's own time and never that of loading a library."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from slopelab.running.host import Host

_sleep, _now = time.sleep, time.monotonic


class Clock:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._deadline: float | None = None

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        self._set(seconds)
        try:
            yield
        finally:
            self._set(None)

    @contextmanager
    def paused(self) -> Iterator[None]:
        left = None if self._deadline is None else max(self._deadline - _now(), 0.001)
        self._set(None)
        try:
            yield
        finally:
            self._set(left)

    def sleep(self, seconds: float) -> None:
        """Like `time.sleep`, which in a browser would sleep through the alarm."""
        left = seconds if self._deadline is None else max(self._deadline - _now(), 0)
        if seconds <= left:
            _sleep(seconds)
            return
        self._set(None)
        _sleep(left)
        raise KeyboardInterrupt

    def _set(self, seconds: float | None) -> None:
        self._deadline = None if seconds is None else _now() + seconds
        self._host.set_alarm(seconds)
