"""Outages, stalls and steps of the clock: times when a missed heartbeat is not the run's fault."""

from datetime import datetime, timedelta
from typing import ClassVar

from msgspec import Struct

from runtally.models.records import Record

# A clock that moves by more than this at once has been set, and has not merely drifted.
CLOCK_STEP = timedelta(seconds=5)
# After a step forward, irreversible work waits this long, in case the clock steps back.
CLOCK_SETTLING = timedelta(seconds=60)


class Partition(Struct, frozen=True):
    """A reaper's partition of the workspaces: number `index` of `count`."""

    index: int
    count: int


class Liveness(Struct, kw_only=True, frozen=True):
    """What one pass of a reaper found. The service was up at `now`.

    `resumed_at` is when its last outage ended, and `trusted_at` when the clock will have settled
    after its last step forward. `rewound_at` is when it stepped back, until it has caught up.
    """

    now: datetime
    resumed_at: datetime
    trusted_at: datetime | None
    rewound_at: datetime | None
    partition: Partition


class Stall(Record, kw_only=True):
    """The latest continuous period in which a workspace could not take writes."""

    table: ClassVar[str] = "stalls"

    stalled_at: datetime
    began_at: datetime | None = None

    @property
    def identity(self) -> str:
        return ""
