"""The event feed."""

from datetime import datetime
from typing import Any

from runtally.contract.base import CustomerId, LongPageSize, Reply, Request, Seq, Uuid, WaitSeconds
from runtally.contract.runs import RunStatus

EVENT_TYPES = (
    *("run.created", "run.started", "run.stop_requested", "run.ended", "run.available"),
    *("run.released", "run.updated", "run.paused", "run.answered", "run.resumed"),
    *("run.input_expired", "run.charged", "run.refunded", "run.results", "run.voided"),
    *("run.erased", "test.marked", "test.unmarked", "customer.threshold", "customer.erased"),
    *("credits.granted", "blueprint.audited", "alert.fired", "alert.resolved"),
    *("webhook.disabled", "webhook.gap"),
)


class Event(Reply, kw_only=True):
    """One change in a workspace. `status` is the run's status just after the change.

    `details` has the facts of an event that is not about a run, and depends on its `type`.
    """

    seq: int
    type: str
    at: datetime
    run_id: str | None = None
    status: RunStatus | None = None
    agent_id: str | None = None
    customer: str | None = None
    details: dict[str, Any] | None = None


class StreamQuery(Request, kw_only=True):
    """Without `after`, the feed starts at the oldest retained event."""

    after: Seq | None = None
    run_id: Uuid | None = None
    customer: CustomerId | None = None


class EventsQuery(StreamQuery, kw_only=True):
    limit: LongPageSize = 20
    wait_s: WaitSeconds = 0


class EventPage(Reply, kw_only=True):
    items: list[Event]
    next_after: int
