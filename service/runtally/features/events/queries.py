"""Queries for a workspace's events."""

from msgspec import Struct

from runtally.contract.events import Event
from runtally.engine.postgres.database import Session, decode


class EventRange(Struct):
    """A range of events, and the feed's bounds as of the same snapshot."""

    last_seq: int
    expired_through: int
    events: list[Event]


async def read_events(
    session: Session, workspace_id: str, after: int, limit: int, run_id: str | None = None
) -> EventRange | None:
    """Reads the events after a `seq`. Returns None if the workspace or run does not exist."""
    document = await session.value(
        "read_events" if run_id is None else "read_run_events",
        workspace_id=workspace_id,
        run_id=run_id,
        after=after,
        limit=limit,
    )
    return decode(EventRange, document) if document else None
