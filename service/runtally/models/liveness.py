"""Outages, stalls and steps of the clock: times when a missed heartbeat is not the run's fault."""

from datetime import datetime, timedelta
from typing import ClassVar

from msgspec import Struct

from runtally.models.records import Record

# A clock that moves by more than this at once has been set, and has not merely drifted.
CLOCK_STEP = timedelta(seconds=5)
# After a step forward, irreversible work waits this long, in case the clock steps back.
CLOCK_SETTLING = timedelta(seconds=60)
# Clients' retries outlast a shorter outage, so it loses none of their reports.
LONG_OUTAGE = timedelta(seconds=60)


class Partition(Struct, frozen=True):
    """A reaper's partition of the workspaces: number `index` of `count`."""

    index: int
    count: int

    def includes(self, workspace_id: str) -> bool:
        """Mirrors the statement `in_partition`."""
        return int(workspace_id[-2:], 16) % self.count == self.index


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
    long_outage_ended_at: datetime | None = None


class Stall(Record, kw_only=True):
    """The latest continuous period in which a workspace could not take writes."""

    table: ClassVar[str] = "stalls"

    stalled_at: datetime
    began_at: datetime | None = None

    @property
    def identity(self) -> str:
        return ""
