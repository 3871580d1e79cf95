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
    """One change in a workspace."""

    seq: int
    """Its position in the workspace's feed, in commit order."""
    type: str
    """What happened, such as `run.ended`. Ignore types that you do not know."""
    at: datetime
    """When it happened."""
    run_id: str | None = None
    """The run that it is about."""
    status: RunStatus | None = None
    """That run's status just after the change."""
    agent_id: str | None = None
    """The agent that it is about."""
    customer: str | None = None
    """The customer that it is about."""
    details: dict[str, Any] | None = None
    """The facts of an event that is not about a run. They depend on its `type`."""


class StreamQuery(Request, kw_only=True):
    after: Seq | None = None
    """Only events with a higher `seq`. By default it starts at the oldest retained event."""
    run_id: Uuid | None = None
    """Only this run's events. It takes the full id."""
    customer: CustomerId | None = None
    """Only this customer's events."""


class EventsQuery(StreamQuery, kw_only=True):
    limit: LongPageSize = 20
    """The most items in a page."""
    wait_s: WaitSeconds = 0
    """How long to wait for an event if there is none yet, in seconds."""


class EventPage(Reply, kw_only=True):
    items: list[Event]
    """The events, oldest first."""
    next_after: int
    """Send it as `after` to continue."""
