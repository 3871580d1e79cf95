"""Queries that recompute workspaces' totals. Run all of a workspace's checks in one snapshot."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, NamedTuple

import asyncpg
import msgspec

from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import source, statement
from runtally.models.customers import KEPT_DAYS
from runtally.models.stored_replies import PARAMETERS

CHECKS = (
    *("workspace", "ledger", "events", "charges", "holdings", "budgets", "usage_days"),
    *("usage_totals", "run_counts", "uploads", "tests", "shards", "metrics"),
    *("priced_costs", "customers", "run_draws", "customer_days"),
)
CHECK_TIMEOUT_S = 6 * 3_600
REPLIES_PER_QUERY = 200


class Mismatch(NamedTuple):
    subject: str
    stored: dict[str, Any]
    expected: dict[str, Any]


class CheckResult(NamedTuple):
    """The first rows of a workspace that fail a check, and the number that do."""

    listed: list[Mismatch]
    total: int


class StoredReply(NamedTuple):
    workspace_id: str
    run_id: str
    run_json: str
    reply: str | None


async def find_small(session: Session, workspace_ids: Sequence[str], max_rows: int) -> list[str]:
    """Returns the workspaces whose checks would read at most `max_rows` rows."""
    each = [{"workspace_id": id_, "max_rows": max_rows} for id_ in workspace_ids]
    rows = await session.rows_for_each("is_small_workspace", each)
    return [id_ for id_, (is_small,) in zip(workspace_ids, rows, strict=True) if is_small]


async def begin(session: Session, *, small: bool) -> None:
    planning = "plan_for_small_workspaces" if small else "plan_for_large_workspace"
    await session.script(source("prepare_to_verify") + ";" + source(planning))
    await session.script(source("begin_verifying"))


async def mismatches(
    session: Session, workspace_ids: Sequence[str], check: str, limit: int
) -> dict[str, CheckResult]:
    """Runs a check for each workspace in one round trip. Returns those that fail it, by id."""
    query = statement("differences", check=f"verify_{check}")
    values = {"limit": limit, "kept_days": KEPT_DAYS}
    arguments = [query.arguments({"workspace_id": id_, **values}) for id_ in workspace_ids]
    results: dict[str, CheckResult] = {}
    try:
        # Not through the session, whose timeout is made for requests.
        rows = await session.connection.fetchmany(query.text, arguments, timeout=CHECK_TIMEOUT_S)
    except asyncpg.DataError as error:
        await session.script(source("resume_verifying"))
        if len(workspace_ids) == 1:
            unreadable = Mismatch(check, {"value": error.args[0]}, {"value": "a number"})
            return {workspace_ids[0]: CheckResult([unreadable], 1)}
        # The error does not say whose value it was.
        for id_ in workspace_ids:
            results |= await mismatches(session, [id_], check, limit)
        return results
    for id_, subject, stored, expected, total in rows:
        mismatch = Mismatch(subject, msgspec.json.decode(stored), msgspec.json.decode(expected))
        results.setdefault(id_, CheckResult([], total)).listed.append(mismatch)
    return results


async def stored_replies(
    session: Session, workspace_ids: Sequence[str]
) -> AsyncIterator[StoredReply]:
    """Yields every stored reply that a list would use. A round trip has a page per workspace."""
    after: dict[str, str | None] = dict.fromkeys(workspace_ids)
    while after:
        pages = [
            {"workspace_id": id_, "after": run_id, "limit": REPLIES_PER_QUERY, **PARAMETERS}
            for id_, run_id in after.items()
        ]
        after = {}
        for row in await session.rows_for_each("stored_replies", pages):
            yield (stored := StoredReply(*row))
            after[stored.workspace_id] = stored.run_id
