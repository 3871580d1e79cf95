"""Queries that recompute a workspace's totals. Run them all in one snapshot."""

from typing import Any, NamedTuple

import asyncpg
import msgspec

from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import source, statement

CHECKS = (
    *("workspace", "ledger", "events", "charges", "holdings", "budgets", "usage_days"),
    *("run_counts", "uploads", "tests", "shards"),
)
CHECK_TIMEOUT_S = 6 * 3_600


class Mismatch(NamedTuple):
    subject: str
    stored: dict[str, Any]
    expected: dict[str, Any]


async def begin(session: Session) -> None:
    await session.script(source("prepare_to_verify"))
    await session.script(source("begin_verifying"))


async def mismatches(
    session: Session, workspace_id: str, check: str, limit: int
) -> tuple[list[Mismatch], int]:
    """Returns the first rows that fail a check, and the number that do."""
    query = statement("differences", check=f"verify_{check}")
    arguments = query.arguments({"workspace_id": workspace_id, "limit": limit})
    try:
        # Not through the session, whose timeout is made for requests.
        rows = await session.connection.fetch(query.text, *arguments, timeout=CHECK_TIMEOUT_S)
    except asyncpg.DataError as error:
        await session.script(source("resume_verifying"))
        return [Mismatch(check, {"value": error.args[0]}, {"value": "a number"})], 1
    found = [
        Mismatch(subject, msgspec.json.decode(stored), msgspec.json.decode(expected))
        for subject, stored, expected, _ in rows
    ]
    return found, rows[0][-1] if rows else 0
