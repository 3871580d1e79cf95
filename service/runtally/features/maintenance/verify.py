"""Checks every stored total against the rows that it sums."""

from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any

from msgspec import Struct

from runtally.contract.workspaces import Workspace
from runtally.engine.service import Service
from runtally.features.maintenance.queries import verify as queries

MAX_LISTED_ROWS = 1_000
# Workspaces of up to this many rows share a snapshot, query plans and round trips.
SMALL_WORKSPACE_ROWS = 5_000
WORKSPACES_PER_SNAPSHOT = 100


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


async def verify_workspaces(
    service: Service, workspaces: Sequence[Workspace]
) -> AsyncIterator[Verification]:
    """Yields a result for each workspace, in the order given."""
    for start in range(0, len(workspaces), WORKSPACES_PER_SNAPSHOT):
        batch = {each.id: each for each in workspaces[start : start + WORKSPACES_PER_SNAPSHOT]}
        async with service.database.reading() as session:
            small_ids = await queries.find_small(session, list(batch), SMALL_WORKSPACE_ROWS)
        small = [batch[id_] for id_ in small_ids]
        results = await _verify_in_snapshot(service, small, small=True) if small else {}
        for workspace in batch.values():
            if workspace.id not in results:
                results |= await _verify_in_snapshot(service, [workspace], small=False)
            yield results[workspace.id]


async def verify_workspace(service: Service, workspace: Workspace) -> Verification:
    (result,) = [each async for each in verify_workspaces(service, [workspace])]
    return result


async def _verify_in_snapshot(
    service: Service, workspaces: Sequence[Workspace], *, small: bool
) -> dict[str, Verification]:
    """Reads one snapshot without locking, so concurrent writes neither wait nor cause errors."""
    results = {
        each.id: Verification(workspace_id=each.id, name=each.name, differences=[], unlisted=0)
        for each in workspaces
    }
    async with service.database.snapshot() as session:
        await queries.begin(session, small=small)
        for check in queries.CHECKS:
            failed = await queries.mismatches(session, list(results), check, MAX_LISTED_ROWS)
            for workspace_id, found in failed.items():
                _record(results[workspace_id], found)
    return results


def _record(verification: Verification, found: queries.CheckResult) -> None:
    verification.unlisted += found.total - len(found.listed)
    for subject, stored, expected in found.listed:
        verification.differences += _differences(subject, "", stored, expected)


def _differences(subject: str, field: str, stored: Any, expected: Any) -> Iterator[Difference]:
    if isinstance(stored, dict) and isinstance(expected, dict):
        for key in expected | stored:
            inner = f"{field}.{key}" if field else key
            yield from _differences(subject, inner, stored.get(key), expected.get(key))
    elif stored != expected:
        yield Difference(subject=subject, field=field, stored=stored, expected=expected)
