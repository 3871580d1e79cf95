"""Checks every stored total against the rows that it sums, and stored replies against runs."""

from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from runtally.contract.workspaces import Workspace
from runtally.engine.postgres.database import Session, decode
from runtally.engine.service import Service
from runtally.features.maintenance.queries import verify as queries
from runtally.models.runs import RunState
from runtally.models.stored_replies import render_reply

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
        for workspace_id, found in (await _check_replies(session, list(results))).items():
            _record(results[workspace_id], found)
    return results


async def _check_replies(
    session: Session, workspace_ids: Sequence[str]
) -> dict[str, queries.CheckResult]:
    failed: dict[str, queries.CheckResult] = {}
    async for workspace_id, run_id, run_json, reply in queries.stored_replies(
        session, workspace_ids
    ):
        try:
            expected = msgspec.json.decode(render_reply(decode(RunState, run_json), workspace_id))
            stored = msgspec.json.decode(reply or "{}")
        except msgspec.DecodeError as error:
            stored, expected = str(error), "a readable run and reply"
        if stored != expected:
            listed, total = failed.get(workspace_id, ([], 0))
            if total < MAX_LISTED_ROWS:
                subject = f"run {run_id}"
                listed.append(queries.Mismatch(subject, {"reply": stored}, {"reply": expected}))
            failed[workspace_id] = queries.CheckResult(listed, total + 1)
    return failed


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
