"""Checks every stored total against the rows that it sums."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from runtally.contract.workspaces import Workspace
from runtally.engine.service import Service
from runtally.features.maintenance.queries import verify as queries

MAX_LISTED_ROWS = 1_000


class Difference(Struct, kw_only=True):
    """A stored total that does not match the rows that it sums."""

    subject: str
    field: str
    stored: Any
    expected: Any


class Verification(Struct, kw_only=True):
    """One workspace's result. `unlisted` counts the differing rows beyond a check's limit."""

    workspace_id: str
    name: str
    differences: list[Difference]
    unlisted: int


async def verify_workspace(service: Service, workspace: Workspace) -> Verification:
    """Reads one snapshot without locking, so concurrent writes neither wait nor cause errors."""
    found = Verification(workspace_id=workspace.id, name=workspace.name, differences=[], unlisted=0)
    async with service.database.snapshot() as session:
        await queries.begin(session)
        for check in queries.CHECKS:
            mismatches, count = await queries.mismatches(
                session, workspace.id, check, MAX_LISTED_ROWS
            )
            found.unlisted += count - len(mismatches)
            for subject, stored, expected in mismatches:
                found.differences += _differences(subject, "", stored, expected)
    return found


def _differences(subject: str, field: str, stored: Any, expected: Any) -> Iterator[Difference]:
    if isinstance(stored, dict) and isinstance(expected, dict):
        for key in expected | stored:
            inner = f"{field}.{key}" if field else key
            yield from _differences(subject, inner, stored.get(key), expected.get(key))
    elif stored != expected:
        yield Difference(subject=subject, field=field, stored=stored, expected=expected)
