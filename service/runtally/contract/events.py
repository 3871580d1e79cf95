"""The event feed."""

from datetime import datetime

from runtally.contract.base import LongPageSize, Reply, Request, Seq, Uuid, WaitSeconds
from runtally.contract.runs import RunStatus


class Event(Reply, kw_only=True):
    """One change in a workspace. `status` is the run's status just after the change."""

    seq: int
    type: str
    at: datetime
    run_id: str | None = None
    status: RunStatus | None = None
    agent_id: str | None = None


class StreamQuery(Request, kw_only=True):
    """Without `after`, the feed starts at the oldest retained event."""

    after: Seq | None = None
    run_id: Uuid | None = None


class EventsQuery(StreamQuery, kw_only=True):
    limit: LongPageSize = 20
    wait_s: WaitSeconds = 0


class EventPage(Reply, kw_only=True):
    items: list[Event]
    next_after: int
