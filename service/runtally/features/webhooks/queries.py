"""Queries for webhooks, the events that they take, and their lease."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta

import msgspec
from msgspec import Struct

from runtally.contract.webhooks import WebhookData
from runtally.engine.postgres.database import Session, decode
from runtally.features.runs.queries.reaping import due_parameters
from runtally.features.webhooks.rules.attempts import MAX_DELAY
from runtally.models.liveness import Liveness
from runtally.models.webhooks import EventKind, Progress, WebhookState

SCANNED_EVENTS = 5_000
SUMMARY_TEXT_CHARS = 2_000


class StoredWebhooks(Struct):
    now: datetime
    revision: int
    webhooks: list[tuple[WebhookState, Progress | None]]


class FeedScan(Struct):
    """The kinds of events from a `seq` to `through`, and of the later ones that were removed."""

    now: datetime
    revision: int
    last_seq: int
    through: int
    kinds: list[EventKind]
    expired: list[EventKind]


class FeedPage(Struct):
    events: list[WebhookData]
    expired: list[EventKind]


async def read_webhooks(
    session: Session, workspace_id: str, webhook_id: str | None = None
) -> StoredWebhooks:
    row = await session.value("read_webhooks", workspace_id=workspace_id, webhook_id=webhook_id)
    return decode(StoredWebhooks, row)


async def workspaces_to_dispatch(
    session: Session, liveness: Liveness, busy: Collection[str], limit: int
) -> list[tuple[str, bool]]:
    """Returns each with whether it may have something to send. Those that do come first."""
    parameters = due_parameters(liveness, busy, limit)
    rows = await session.rows("workspaces_to_dispatch", max_delay=2 * MAX_DELAY, **parameters)
    return [(workspace_id, is_urgent) for workspace_id, is_urgent in rows]


async def scan_feed(session: Session, workspace_id: str, after: int) -> FeedScan:
    document = await session.value(
        "scan_event_kinds", workspace_id=workspace_id, after=after, limit=SCANNED_EVENTS
    )
    return decode(FeedScan, document)


async def read_page(
    session: Session,
    workspace_id: str,
    after: int,
    through: int,
    kinds: Iterable[EventKind],
    limit: int,
) -> FeedPage:
    document = await session.value(
        "read_events_of_kinds",
        workspace_id=workspace_id,
        after=after,
        through=through,
        kinds=[" ".join(filter(None, (kind.type, kind.status, kind.agent_id))) for kind in kinds],
        limit=limit,
        text_chars=SUMMARY_TEXT_CHARS,
    )
    return decode(FeedPage, document)


async def hold_lease(
    session: Session,
    workspace_id: str,
    holder: str,
    now: datetime,
    ttl_s: float,
    progress: list[Progress],
    *,
    may_take: bool,
) -> bool:
    """Returns whether `holder` has the lease. Only then is the progress stored."""
    is_held: bool = await session.value(
        "hold_webhook_lease",
        workspace_id=workspace_id,
        holder=holder,
        now=now,
        expires_at=now + timedelta(seconds=ttl_s),
        latest_end=now + timedelta(seconds=2 * ttl_s),
        progress=msgspec.json.encode(progress).decode(),
        may_take=may_take,
    )
    return is_held
