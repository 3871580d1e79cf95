"""How long a worker can be sure that it still holds a run."""

import time
from typing import NamedTuple, Self

# The rest of the heartbeat timeout is a safety margin, in which a tool that has begun can act.
TRUSTED_SHARE = 0.75


class Instant(NamedTuple):
    """A time on two clocks: the monotonic one stops in a suspend, and the wall clock can step."""

    monotonic_s: float
    wall_s: float

    @classmethod
    def now(cls) -> Self:
        return cls(time.monotonic(), time.time())

    def elapsed_s(self) -> float:
        return max(time.monotonic() - self.monotonic_s, time.time() - self.wall_s)


class Lease:
    """Counts from when the last acknowledged request was sent, so it ends before the service's."""

    def __init__(self, heartbeat_timeout_s: float | None, sent_at: Instant | None) -> None:
        self._timeout_s = heartbeat_timeout_s
        self._sent_at = sent_at

    def renew(self, sent_at: Instant) -> None:
        self._sent_at = sent_at

    @property
    def expired(self) -> bool:
        if self._timeout_s is None:
            return False
        return self._sent_at is None or self._sent_at.elapsed_s() > self._timeout_s * TRUSTED_SHARE
