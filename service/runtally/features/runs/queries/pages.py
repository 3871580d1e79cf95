"""Queries that read pages of runs."""

import time
from collections.abc import Collection
from datetime import datetime
from functools import cache, lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from runtally.contract import limits
from runtally.contract.errors import TooLarge
from runtally.contract.run_queries import Order
from runtally.contract.runs import RunKind, RunStatus
from runtally.contract.workspaces import RetentionPolicy
from runtally.engine.postgres.database import Session, decode
from runtally.engine.postgres.statements import Statement, compiled, source
from runtally.features.runs.keyset import TOP, KeyRange, Position
from runtally.features.runs.queries.runs import decode_policy
from runtally.models.records import HIGHEST_ID, LOWEST_ID
from runtally.models.runs import RunState
from runtally.models.stored_replies import PARAMETERS, render_reply

# For unindexed filters, a request scans this many runs at a time, until its time is up.
RUNS_PER_SCAN = 2_000
SCAN_BUDGET_S = 0.25
# Starts a run that is given as its row, because it has no stored reply.
_ROW_MARK = ord(" ")

# Values by the name of a `filter_` statement.
Filters = dict[str, Any]

# The index scans, most selective first, each with the filters that select it. A customer's comes
# before all: a cursor may name any scanned run, and a customer's key must learn of no other's.
_SCANS = (
    ("scan_customer", ("customer",)),
    ("scan_session", ("session_id",)),
    ("scan_parent", ("parent_run_id",)),
    ("scan_build", ("key",)),
    ("scan_annotated", ("annotation",)),
    ("scan_agent_status", ("agent_id", "kinds", "statuses")),
    ("scan_status", ("kinds", "statuses")),
    ("scan_agent", ("agent_id",)),
)
# A scan covers those filters, except this one: its index knows only which runs have annotations.
_RECHECKED = frozenset({"annotation"})

_ORDER_SLOTS = {
    Order.NEWEST: {"direction": "DESC", "starts_at": "<", "stops_at": ">="},
    Order.OLDEST: {"direction": "ASC", "starts_at": ">=", "stops_at": "<="},
}


class Found(Struct):
    """Runs as JSON. `scanned_to` is set if a limit on time or bytes ended the page early."""

    replies: list[bytes]
    retention: RetentionPolicy | None = None
    scanned_to: Position | None = None


class _Positioned(Struct):
    started_at: datetime
    id: str


_decode_position = msgspec.json.Decoder(_Positioned).decode


def position_of(reply: bytes) -> Position:
    run = _decode_position(reply)
    return Position(run.started_at, run.id)


async def find_runs(
    session: Session, workspace_id: str, filters: Filters, keys: KeyRange, limit: int
) -> Found:
    """Finds the first `limit` matching runs in a range."""
    scan, unindexed = _plan(frozenset(filters), filters.get("has_parent"))
    found, room_bytes = Found([]), limits.PAGE_BYTES
    unread, deadline = keys, time.monotonic() + SCAN_BUDGET_S
    while True:
        runs, retention, all_pass, hit_limit = await session.row(
            _page(scan, keys.order, unindexed),
            workspace_id=workspace_id,
            at=unread.start.started_at,
            id=unread.start.id,
            limit=limit - len(found.replies),
            scan_limit=RUNS_PER_SCAN if unindexed else limit,
            offset=0,
            bytes=room_bytes,
            **PARAMETERS,
            **filters,
        )
        replies = _replies(runs, workspace_id)
        found.retention = decode_policy(retention)
        found.scanned_to = position_of(replies[-1]) if hit_limit else None
        found.replies += replies if all_pass else replies[:-1]
        if found.scanned_to is None or found.scanned_to not in keys:
            found.scanned_to = None
            break
        room_bytes -= sum(map(len, runs if all_pass else runs[:-1]))
        if len(found.replies) == limit or room_bytes <= 0 or time.monotonic() > deadline:
            break
        unread = keys.after(found.scanned_to)
    return within(found, keys)


def within(found: Found, keys: KeyRange) -> Found:
    """Leaves out the runs past the end of the range, since a scan is given only its start."""
    count = len(found.replies)
    while not keys.is_open_ended and count and position_of(found.replies[count - 1]) not in keys:
        count -= 1
    return Found(found.replies[:count], found.retention, found.scanned_to)


def is_indexed(filters: Filters) -> bool:
    return not _plan(frozenset(filters), filters.get("has_parent"))[1]


async def find_small_runs(
    session: Session,
    workspace_id: str,
    filters: Filters,
    order: Order,
    positions: Collection[Position],
    limit: int,
) -> dict[Position, Found | None]:
    """Reads the page from each position, for indexed filters. It is None if a run is large."""
    scan, _ = _plan(frozenset(filters), filters.get("has_parent"))
    rows = await session.rows(
        _pages_of_small_runs(scan, order),
        workspace_id=workspace_id,
        ats=[position.started_at for position in positions],
        ids=[position.id for position in positions],
        scan_limit=limit,
        run_bytes=limits.PAGE_BYTES // limit,
        **PARAMETERS,
        **filters,
    )
    retention = decode_policy(rows[0][1])
    return {
        position: Found(_replies(runs, workspace_id), retention) if all(runs) else None
        for position, (runs, _) in zip(positions, rows, strict=True)
    }


async def nth_newest_without_parent(
    session: Session, workspace_id: str, filters: Filters, kind: str | None, nth: int
) -> Position | None:
    """Counts among the runs of the filters' customer and agent."""
    customer, agent_id = filters.get("customer"), filters.get("agent_id")
    scan = "scan_customer" if customer else "scan_agent" if agent_id else "scan_without_parent"
    row = await session.row(
        _overview_boundary(scan),
        workspace_id=workspace_id,
        customer=customer,
        agent_id=agent_id,
        at=TOP.started_at,
        id=TOP.id,
        kind=kind,
        newer=nth - 1,
        scan_limit=nth * 100,
    )
    return Position(*row) if row else None


async def find_test_runs(
    session: Session,
    workspace_id: str,
    agent_id: str | None,
    statuses: list[RunStatus],
    offset: int,
    limit: int,
) -> tuple[Found, int]:
    """Returns a page and the total count."""
    runs, retention, _, too_large, total = await session.row(
        _page_of_test_runs("scan_agent_status" if agent_id else "scan_status"),
        workspace_id=workspace_id,
        agent_id=agent_id,
        lowest_agent_id=agent_id or LOWEST_ID,
        highest_agent_id=agent_id or HIGHEST_ID,
        kinds=[RunKind.TEST],
        statuses=statuses,
        at=TOP.started_at,
        id=TOP.id,
        offset=offset,
        scan_limit=offset + limit,
        bytes=limits.OFFSET_PAGE_BYTES,
        **PARAMETERS,
    )
    if too_large:  # a short page would be mistaken for the last one
        raise TooLarge(
            f"This page is over {limits.OFFSET_PAGE_BYTES // limits.MIB} MiB. Lower `limit`, or "
            "use GET /v1/runs?kind=test."
        )
    return Found(_replies(runs, workspace_id), decode_policy(retention)), total


def _replies(runs: list[bytes], workspace_id: str) -> list[bytes]:
    return [
        render_reply(decode(RunState, run), workspace_id) if run[0] == _ROW_MARK else run
        for run in runs
    ]


@lru_cache(maxsize=1_024)
def _plan(filters: frozenset[str], has_parent: bool | None) -> tuple[str, tuple[str, ...]]:
    """Chooses an index scan, and returns it with the filters that it does not cover."""
    for scan, selecting in _SCANS:
        if filters.issuperset(selecting):
            return scan, tuple(sorted(filters.difference(selecting) | (filters & _RECHECKED)))
    by_parent = {None: "scan_workspace", True: "scan_with_parent", False: "scan_without_parent"}
    return by_parent[has_parent], tuple(sorted(filters - {"has_parent"}))


@lru_cache(maxsize=1_024)
def _page(scan: str, order: Order, unindexed: tuple[str, ...]) -> Statement:
    return compiled(_page_source(scan, order, unindexed))


@cache
def _pages_of_small_runs(scan: str, order: Order) -> Statement:
    from_each_position = _scan_source(scan, order).replace(":at, :id", "start_at, start_id")
    return compiled(source("pages_of_small_runs", scan=from_each_position))


@cache
def _overview_boundary(scan: str) -> Statement:
    return compiled(source("overview_boundary", scan=_scan_source(scan, Order.NEWEST)))


@cache
def _page_of_test_runs(scan: str) -> Statement:
    return compiled(source("page_of_test_runs", page=_page_source(scan, Order.NEWEST, ())))


def _page_source(scan: str, order: Order, unindexed: tuple[str, ...]) -> str:
    filters = " AND ".join(source(f"filter_{name}") for name in unindexed)
    found = source(
        "filtered_runs" if unindexed else "scanned_runs",
        scan=_scan_source(scan, order),
        filters=filters,
    )
    return source("page_of_runs", found=found)


def _scan_source(scan: str, order: Order) -> str:
    return source(scan, **_ORDER_SLOTS[order])
