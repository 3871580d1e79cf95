"""Queries that read pages of runs."""

import time
from collections.abc import Collection
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from runtally.contract import limits
from runtally.contract.errors import TooLarge
from runtally.contract.runs import RunKind, RunStatus
from runtally.contract.workspaces import RetentionPolicy
from runtally.engine.postgres.database import Session, decode
from runtally.engine.postgres.statements import Statement, compiled, source, statement
from runtally.features.runs.queries.runs import decode_policy
from runtally.models.records import HIGHEST_ID, LOWEST_ID
from runtally.models.runs import RunState
from runtally.models.stored_replies import PARAMETERS, render_reply

# For unindexed filters, a request scans this many runs at a time, until its time is up.
RUNS_PER_SCAN = 2_000
SCAN_BUDGET_S = 0.25
# Starts a run that is given as its row, because it has no stored reply.
_ROW_MARK = ord(" ")


class Position(NamedTuple):
    """A keyset position. A page holds the runs that sort below it."""

    started_at: datetime
    id: str


TOP = Position(datetime(9999, 1, 1, tzinfo=UTC), HIGHEST_ID)
BOTTOM = Position(datetime(1, 1, 1, tzinfo=UTC), LOWEST_ID)

# Values by the name of a `filter_` statement.
Filters = dict[str, Any]

# The index scans, most selective first, each with the filters that it covers.
_SCANS = (
    ("scan_session", ("session_id",)),
    ("scan_parent", ("parent_run_id",)),
    ("scan_build", ("key",)),
    ("scan_agent_status", ("agent_id", "kinds", "statuses")),
    ("scan_status", ("kinds", "statuses")),
    ("scan_agent", ("agent_id",)),
)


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
    session: Session,
    workspace_id: str,
    filters: Filters,
    below: Position,
    lowest: Position,
    limit: int,
) -> Found:
    """Finds up to `limit` runs that sort below `below`, down to and including `lowest`."""
    scan, unindexed = _plan(frozenset(filters), filters.get("has_parent"))
    found, room_bytes = Found([]), limits.PAGE_BYTES
    deadline = time.monotonic() + SCAN_BUDGET_S
    while True:
        runs, retention, all_pass, hit_limit = await session.row(
            _page(scan, unindexed),
            workspace_id=workspace_id,
            at=below.started_at,
            id=below.id,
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
        if found.scanned_to is None or found.scanned_to < lowest:
            found.scanned_to = None
            break
        room_bytes -= sum(map(len, runs if all_pass else runs[:-1]))
        if len(found.replies) == limit or room_bytes <= 0 or time.monotonic() > deadline:
            break
        below = found.scanned_to
    return down_to(found, lowest)


def down_to(found: Found, lowest: Position) -> Found:
    """Leaves out the runs that sort below `lowest`."""
    count = len(found.replies)
    while lowest is not BOTTOM and count and position_of(found.replies[count - 1]) < lowest:
        count -= 1
    return Found(found.replies[:count], found.retention, found.scanned_to)


def is_indexed(filters: Filters) -> bool:
    return not _plan(frozenset(filters), filters.get("has_parent"))[1]


async def find_small_runs(
    session: Session,
    workspace_id: str,
    filters: Filters,
    positions: Collection[Position],
    limit: int,
) -> dict[Position, Found | None]:
    """Reads the page below each position, for indexed filters. It is None if a run is large."""
    scan, _ = _plan(frozenset(filters), filters.get("has_parent"))
    rows = await session.rows(
        _pages_of_small_runs(scan),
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
    session: Session, workspace_id: str, agent_id: str | None, kind: str | None, nth: int
) -> Position | None:
    row = await session.row(
        statement("overview_boundary", scan="scan_agent" if agent_id else "scan_without_parent"),
        workspace_id=workspace_id,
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
    for scan, covered in _SCANS:
        if filters.issuperset(covered):
            return scan, tuple(sorted(filters.difference(covered)))
    by_parent = {None: "scan_workspace", True: "scan_with_parent", False: "scan_without_parent"}
    return by_parent[has_parent], tuple(sorted(filters - {"has_parent"}))


@lru_cache(maxsize=1_024)
def _page(scan: str, unindexed: tuple[str, ...]) -> Statement:
    return compiled(_page_source(scan, unindexed))


@cache
def _pages_of_small_runs(scan: str) -> Statement:
    from_each_position = source(scan).replace(":at, :id", "below_at, below_id")
    return compiled(source("pages_of_small_runs", scan=from_each_position))


@cache
def _page_of_test_runs(scan: str) -> Statement:
    return compiled(source("page_of_test_runs", page=_page_source(scan, ())))


def _page_source(scan: str, unindexed: tuple[str, ...]) -> str:
    filters = " AND ".join(source(f"filter_{name}") for name in unindexed)
    found = source(
        "filtered_runs" if unindexed else "scanned_runs", scan=source(scan), filters=filters
    )
    return source("page_of_runs", found=found)
