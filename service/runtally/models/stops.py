"""Stored records for stopping a tree of runs."""

from datetime import datetime
from typing import ClassVar

from runtally.models.records import Lookup, Record
from runtally.models.runs import Failure


class Subtree(Record, kw_only=True):
    """A run's live descendants; None if there are too many for one commit. Never saved."""

    table: ClassVar[str] = "subtrees"

    run_id: str
    live_ids: tuple[str, ...] | None

    @property
    def identity(self) -> str:
        return self.run_id


class PendingStop(Record, kw_only=True):
    """A stop request that the reaper has yet to deliver to a run's descendants."""

    table: ClassVar[str] = "pending_stops"

    run_id: str
    cause: str
    force: bool
    failure: Failure
    ordered_at: datetime

    @property
    def identity(self) -> tuple[str, str, bool]:
        return self.run_id, self.cause, self.force


PENDING_STOPS = Lookup("stops_of_runs", PendingStop)


class DeliveredStop(PendingStop, kw_only=True):
    """Saving this deletes the stop request."""

    table: ClassVar[str] = "delivered_stops"
