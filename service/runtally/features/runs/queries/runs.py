"""Queries that read runs by id or by page."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any, NamedTuple

from msgspec import Raw, Struct

from runtally.contract import limits
from runtally.contract.errors import TooLarge
from runtally.contract.runs import RunKind, RunStatus
from runtally.contract.workspaces import RetentionPolicy
from runtally.engine.postgres.database import Session, decode, decode_list
from runtally.engine.postgres.statements import Statement, compiled, source, statement
from runtally.models.records import HIGHEST_ID, LOWEST_ID
from runtally.models.runs import RunState

# The most runs that one request scans for unindexed filters.
MAX_SCANNED_RUNS = 2_000
# One more than a list shows, to distinguish a truncated text from one that just fits.
_TEXT_CHARS = limits.LISTED_RUN_TEXT_BYTES + 1


class Position(NamedTuple):
    """A keyset position. A page holds the runs that sort below it."""

    started_at: datetime
    id: str


TOP = Position(datetime(9999, 1, 1, tzinfo=UTC), HIGHEST_ID)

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


class StoredRun(Struct):
    state: RunState
    retention: RetentionPolicy | None
    payloads: dict[str, Raw]


class Found(Struct):
    """`scanned_to` is set if the scan limit or the byte limit ended the page early."""

    runs: list[RunState]
    retention: RetentionPolicy | None
    scanned_to: Position | None = None


def position_of(run: RunState) -> Position:
    return Position(run.started_at, run.id)


async def read_runs(
    session: Session, workspace_id: str, run_ids: Iterable[str]
) -> dict[str, StoredRun]:
    rows = await session.rows("read_runs", workspace_id=workspace_id, keys=list(run_ids))
    found = (
        StoredRun(
            decode(RunState, run),
            _policy(retention),
            decode(dict[str, Raw], payloads) if payloads else {},
        )
        for run, retention, payloads in rows
    )
    return {stored.state.id: stored for stored in found}


async def ids_starting_with(session: Session, workspace_id: str, digits: str) -> list[str]:
    """Returns at most two ids, which is enough to detect an ambiguous prefix."""
    rows = await session.rows(
        "run_ids_between",
        workspace_id=workspace_id,
        lowest=digits.ljust(32, "0"),
        highest=digits.ljust(32, "f"),
    )
    return [run_id for (run_id,) in rows]


async def find_runs(
    session: Session, workspace_id: str, filters: Filters, below: Position, limit: int
) -> Found:
    scan, unindexed = _plan(filters)
    runs, retention, all_pass, hit_limit = await session.row(
        _page(scan, unindexed),
        workspace_id=workspace_id,
        at=below.started_at,
        id=below.id,
        limit=limit,
        scan_limit=MAX_SCANNED_RUNS if unindexed else limit,
        offset=0,
        bytes=limits.PAGE_BYTES,
        text_chars=_TEXT_CHARS,
        **filters,
    )
    found = Found(decode_list(RunState, runs), _policy(retention))
    if hit_limit:
        found.scanned_to = position_of(found.runs[-1] if all_pass else found.runs.pop())
    return found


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
        text_chars=_TEXT_CHARS,
    )
    if too_large:  # a short page would be mistaken for the last one
        raise TooLarge(
            f"This page is over {limits.OFFSET_PAGE_BYTES // limits.MIB} MiB. Lower `limit`, or "
            "use GET /v1/runs?kind=test."
        )
    return Found(decode_list(RunState, runs), _policy(retention)), total


def _policy(document: str | None) -> RetentionPolicy | None:
    return decode(RetentionPolicy, document) if document else None


def _plan(filters: Filters) -> tuple[str, tuple[str, ...]]:
    """Chooses an index scan, and returns it with the filters that it does not cover."""
    for scan, covered in _SCANS:
        if all(name in filters for name in covered):
            return scan, tuple(sorted(filters.keys() - covered))
    by_parent = {None: "scan_workspace", True: "scan_with_parent", False: "scan_without_parent"}
    return by_parent[filters.get("has_parent")], tuple(sorted(filters.keys() - {"has_parent"}))


@lru_cache(maxsize=1_024)
def _page(scan: str, unindexed: tuple[str, ...]) -> Statement:
    return compiled(_page_source(scan, unindexed))


@cache
def _page_of_test_runs(scan: str) -> Statement:
    return compiled(source("page_of_test_runs", page=_page_source(scan, ())))


def _page_source(scan: str, unindexed: tuple[str, ...]) -> str:
    filters = " AND ".join(source(f"filter_{name}") for name in unindexed)
    found = source(
        "filtered_runs" if unindexed else "scanned_runs", scan=source(scan), filters=filters
    )
    return source("page_of_runs", found=found)
