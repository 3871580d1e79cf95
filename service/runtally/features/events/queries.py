"""Queries for a workspace's events."""

from typing import NamedTuple

from msgspec import Struct

from runtally.contract.events import Event
from runtally.engine.postgres.database import Session, decode


class EventFilter(NamedTuple):
    """The events of one run, one customer, or a run if it is that customer's. By default, all."""

    run_id: str | None = None
    customer: str | None = None

    def matches(self, event: Event) -> bool:
        return self.run_id in (None, event.run_id) and self.customer in (None, event.customer)


ALL_EVENTS = EventFilter()


class EventRange(Struct):
    """A range of events, and the feed's bounds as of the same snapshot."""

    last_seq: int
    expired_through: int
    events: list[Event]


async def read_events(
    session: Session, workspace_id: str, after: int, limit: int, only: EventFilter = ALL_EVENTS
) -> EventRange | None:
    """Reads the events after a `seq`. Returns None if the workspace or run does not exist."""
    if only.run_id is not None:
        query = "read_run_events"
    else:
        query = "read_events" if only.customer is None else "read_customer_events"
    document = await session.value(
        query, workspace_id=workspace_id, after=after, limit=limit, **only._asdict()
    )
    return decode(EventRange, document) if document else None
