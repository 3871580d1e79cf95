"""Rate-limits repeated log lines."""

import time
from collections.abc import Hashable
from dataclasses import dataclass

MAX_KINDS = 1_000


@dataclass(slots=True)
class _Window:
    ends_at: float
    logged: int = 0
    suppressed: int = 0


class LogSampler:
    """Allows `lines` lines of each kind per `window_s`."""

    def __init__(self, lines: int, window_s: float) -> None:
        self._lines = lines
        self._window_s = window_s
        self._windows: dict[Hashable, _Window] = {}

    def admit(self, kind: Hashable) -> int | None:
        """Returns None to drop this line, or else how many were dropped since the last one."""
        now = time.monotonic()
        window = self._windows.get(kind)
        if window is None:
            if len(self._windows) >= MAX_KINDS:
                self._windows.clear()
            window = self._windows[kind] = _Window(now + self._window_s)
        elif window.ends_at <= now:
            window.ends_at, window.logged = now + self._window_s, 0
        if window.logged >= self._lines:
            window.suppressed += 1
            return None
        window.logged += 1
        suppressed, window.suppressed = window.suppressed, 0
        return suppressed
