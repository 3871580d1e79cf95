"""Lists runs by keyset cursor, and test runs by offset."""

from collections.abc import Collection
from contextlib import nullcontext
from datetime import datetime

import msgspec
from msgspec import Raw, Struct

from runtally.contract.base import Page, Uuid
from runtally.contract.codec.cursors import read_cursor, write_cursor
from runtally.contract.errors import Forbidden
from runtally.contract.results import TestRun, TestRunPage, TestRunsQuery, TestRunStatus
from runtally.contract.run_queries import Order, RunsQuery
from runtally.contract.runs import LIVE_STATUSES, InputStatus, Run, RunKind, RunStatus
from runtally.engine.admission.arrival_queue import Traffic
from runtally.engine.postgres.database import Session
from runtally.engine.service import Caller
from runtally.features.runs.keyset import BOTTOM, KeyRange, Position
from runtally.features.runs.queries import pages as queries
from runtally.features.runs.queries.pages import Filters, Found, position_of
from runtally.features.runs.reader import PageReader
from runtally.features.runs.rules.labels import RunLabel, TestRunLabel, statuses_of
from runtally.features.workspaces.agents import require_agent
from runtally.features.workspaces.rules.agents import agent_id_of
from runtally.models.records import HIGHEST_ID, LOWEST_ID
from runtally.models.run_views import customer_run_view
from runtally.models.stored_replies import with_retention

OVERVIEW_NEWEST = 100

_decode_run = msgspec.json.Decoder(Run).decode

_PLAIN_FILTERS = (
    *("name", "origin", "source", "session_id", "parent_run_id", "has_parent", "input_status"),
    *("cause", "worker", "key", "branch", "commit", "has_failures"),
)
_PAIR_FILTERS = ("metadata", "annotation")
# The filters that make a list scan, whatever they are combined with.
UNINDEXED_FILTERS = tuple(
    name for name in (*_PLAIN_FILTERS, *_PAIR_FILTERS) if not queries.is_indexed({name: True})
)
_STATUSES_OF_TEST_RUNS = {
    TestRunStatus.PENDING: [RunStatus.QUEUED],
    TestRunStatus.RUNNING: [RunStatus.RUNNING, RunStatus.AWAITING_INPUT],
    TestRunStatus.COMPLETED: [RunStatus.COMPLETED],
    TestRunStatus.FAILED: [RunStatus.ERROR, RunStatus.CANCELLED],
}


class _RunCursor(Struct, array_like=True):
    """`boundary` is the oldest run that the overview lists regardless of its status."""

    last_read: tuple[datetime, Uuid]
    boundary: tuple[datetime, Uuid] | None = None


async def list_runs(
    caller: Caller, query: RunsQuery, labels: Collection[RunLabel] = ()
) -> Page[Run]:
    page = await list_runs_as_json(caller, query, labels)
    return Page(items=[_decode_run(run) for run in page.items], next_cursor=page.next_cursor)


async def list_runs_as_json(
    caller: Caller, query: RunsQuery, labels: Collection[RunLabel] = ()
) -> Page[Raw]:
    """With `labels`, a run must also have one of them."""
    filters = _filters(caller, query)
    if labels:
        _require_labels(filters, labels)
    cursor_scope = _cursor_scope(caller, query, filters)
    cursor = None if query.cursor is None else read_cursor(query.cursor, _RunCursor, *cursor_scope)
    keys = _key_range(query, cursor)
    boundary = Position(*cursor.boundary) if cursor and cursor.boundary else None
    limit = query.limit + 1  # the extra row shows whether there is a next page

    if query.view is None:
        found = await _find(caller, filters, keys, limit)
    else:
        async with caller.database.snapshot() as session:
            if cursor is None:
                boundary = await queries.nth_newest_without_parent(
                    session,
                    caller.workspace_id,
                    filters,
                    query.kind,  # so that test runs cannot displace agent runs from the overview
                    OVERVIEW_NEWEST,
                )
            found = await _find_overview(session, caller, filters, keys, boundary, limit)
    if query.agent is not None and not found.replies:
        async with caller.database.reading() as session:
            await require_agent(session, caller, query.agent)

    replies = found.replies[: query.limit]
    resume_at = position_of(replies[-1]) if len(found.replies) > query.limit else found.scanned_to
    if caller.key.customer is None:
        replies = with_retention(replies, found.retention)
    else:
        replies = [msgspec.json.encode(customer_run_view(_decode_run(run))) for run in replies]
    return Page(
        items=list(map(Raw, replies)),
        next_cursor=None
        if resume_at is None
        else write_cursor((resume_at, boundary), *cursor_scope),
    )


async def list_test_runs(caller: Caller, query: TestRunsQuery) -> TestRunPage:
    agent_id = query.agent and agent_id_of(caller.workspace_id, query.agent)
    statuses = _STATUSES_OF_TEST_RUNS[query.status] if query.status else list(RunStatus)
    async with caller.database.reading() as session:
        found, total = await queries.find_test_runs(
            session, caller.workspace_id, agent_id, statuses, query.offset, query.limit
        )
        if query.agent is not None and not total:
            await require_agent(session, caller, query.agent)
    runs = map(_decode_run, with_retention(found.replies, found.retention))
    return TestRunPage(items=[_as_test_run(run) for run in runs], total=total)


def _as_test_run(run: Run) -> TestRun:
    fields = {name: getattr(run, name) for name in TestRun.__struct_fields__}
    fields["status"] = next(
        word for word, statuses in _STATUSES_OF_TEST_RUNS.items() if run.status in statuses
    )
    return TestRun(**fields)


def _cursor_scope(caller: Caller, query: RunsQuery, filters: Filters) -> tuple[object, ...]:
    """The default order adds nothing, so its cursors work on releases that have no `order`."""
    period = query.started_after, query.started_before
    scope = "runs", caller.workspace_id, filters, query.view, period
    return scope if query.order is Order.NEWEST else (*scope, query.order)


def _key_range(query: RunsQuery, cursor: _RunCursor | None) -> KeyRange:
    keys = KeyRange(query.order)
    if query.started_after is not None:
        keys = keys.at_or_above(Position(query.started_after, HIGHEST_ID).next_above())
    if query.started_before is not None:
        keys = keys.under(Position(query.started_before, LOWEST_ID))
    return keys.after(Position(*cursor.last_read)) if cursor else keys


def _filters(caller: Caller, query: RunsQuery) -> Filters:
    filters = {
        name: value for name in _PLAIN_FILTERS if (value := getattr(query, name)) is not None
    }
    if customer := caller.customer_filter(query.customer):
        filters["customer"] = customer
    if query.annotation and caller.key.customer is not None:
        raise Forbidden("A customer's key cannot filter by annotations.")
    if query.agent is not None:
        filters["agent_id"] = agent_id_of(caller.workspace_id, query.agent)
    for name in _PAIR_FILTERS:
        if pairs := getattr(query, name):
            filters[name] = [_as_json_object(pair) for pair in sorted(pairs)]
    if query.status:
        _narrow(filters, statuses=query.status)
    if query.kind is not None:
        _narrow(filters, kinds=[query.kind])
    # These filters imply a status or a kind, which lets an index find rare matches.
    if query.input_status is InputStatus.PENDING:
        _narrow(filters, statuses=[RunStatus.AWAITING_INPUT])
    if query.cause is not None:
        _narrow(filters, statuses=[RunStatus.ERROR, RunStatus.CANCELLED])
    if query.has_failures or query.branch or query.commit:
        _narrow(filters, kinds=[RunKind.TEST])
    return filters


def _require_labels(filters: Filters, labels: Collection[RunLabel]) -> None:
    _narrow(filters, statuses=[status for label in labels for status in statuses_of(label)])
    if all(isinstance(label, TestRunLabel) for label in labels):
        _narrow(filters, kinds=[RunKind.TEST])
    if not set(labels).issubset(LIVE_STATUSES):  # a live run's label is its status
        filters["labels"] = sorted(labels)


def _as_json_object(pair: str) -> str:
    key, _, value = pair.partition(":")
    return msgspec.json.encode({key: value}).decode()


def _narrow(
    filters: Filters, kinds: list[RunKind] | None = None, statuses: list[RunStatus] | None = None
) -> None:
    filters["kinds"] = tuple(
        kind for kind in filters.get("kinds", RunKind) if kind in (kinds or RunKind)
    )
    filters["statuses"] = tuple(
        status for status in filters.get("statuses", RunStatus) if status in (statuses or RunStatus)
    )


async def _find(caller: Caller, filters: Filters, keys: KeyRange, limit: int) -> Found:
    workspace_id, is_indexed = caller.workspace_id, queries.is_indexed(filters)
    if is_indexed:
        page = caller.service.component(PageReader).read(workspace_id, filters, keys, limit)
        if found := await caller.admission.wait_for_batch(workspace_id, page):
            return queries.within(found, keys)
    slot = nullcontext() if is_indexed else caller.admission.long_query(Traffic.SCAN)
    async with slot, caller.database.reading() as session:
        return await queries.find_runs(session, workspace_id, filters, keys, limit)


async def _find_overview(
    session: Session,
    caller: Caller,
    filters: Filters,
    keys: KeyRange,
    boundary: Position | None,
    limit: int,
) -> Found:
    """Finds runs without a parent: all of them down to the boundary, and live ones below it."""
    if filters.get("has_parent"):
        return Found([])
    filters = filters | {"has_parent": False}
    live = filters | {"input_expired": False}
    _narrow(live, statuses=list(LIVE_STATUSES))
    boundary = boundary or BOTTOM
    parts = [(filters, keys.at_or_above(boundary)), (live, keys.under(boundary))]
    if keys.order is Order.OLDEST:
        parts.reverse()

    found = Found([])
    for matching, part in parts:
        room = limit - len(found.replies)
        if room and found.scanned_to is None and not part.is_empty:
            more = await queries.find_runs(session, caller.workspace_id, matching, part, room)
            found = Found(found.replies + more.replies, more.retention, more.scanned_to)
    return found
