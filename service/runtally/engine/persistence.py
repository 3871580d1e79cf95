"""Locks workspaces, loads snapshots of them and saves changes to them, in one round trip each."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

import msgspec

from runtally.contract import limits
from runtally.contract.errors import NotFound
from runtally.engine.changes import Changes
from runtally.engine.postgres.database import Session, decode, decode_list
from runtally.engine.postgres.statements import source
from runtally.engine.unit_of_work import MissingKeys, Snapshot
from runtally.engine.write_statements import Load, SaveShape, load_statement, save_statement
from runtally.models.runs import RunState
from runtally.models.workspaces import WorkspaceState

LOAD_BYTES = 64 * limits.MIB

# The JSON that each load returned.
Documents = dict[Load, str | None]

_WORKSPACE: Load = ("workspace", WorkspaceState)
_encode = msgspec.json.Encoder().encode


class _Clock(msgspec.Struct):
    now: datetime


async def lock(session: Session, workspace_id: str) -> None:
    """Begins a transaction and locks the workspace.

    Loading is a separate statement, since only a later one sees what the previous holder wrote.
    """
    # The id is inlined so that both statements share a round trip. A UUID cannot hold a quote.
    await session.script(
        f"BEGIN ISOLATION LEVEL READ COMMITTED; "
        f"SELECT FROM workspaces WHERE workspace_id = '{UUID(workspace_id)}' FOR NO KEY UPDATE"
    )


async def lock_unlocked(session: Session, workspace_ids: Collection[str]) -> set[str]:
    """Begins a group's transaction, and returns the workspaces that it could lock at once."""
    await session.script(source("begin_group"))
    rows = await session.rows("lock_unlocked_workspaces", workspace_ids=list(workspace_ids))
    return {workspace_id for (workspace_id,) in rows}


async def is_too_large(session: Session, workspace_id: str, missing: MissingKeys) -> bool:
    """Whether the missing runs may be larger than one commit should load."""
    run_ids = missing.get((RunState.table, RunState), ())
    if len(run_ids) <= LOAD_BYTES // limits.BODY_BYTES:  # so most commits skip the query
        return False
    sizes = await run_sizes(session, workspace_id, list(run_ids))
    return sum(size for _, size in sizes) > LOAD_BYTES


async def run_sizes(
    session: Session, workspace_id: str, run_ids: Sequence[str]
) -> list[tuple[str, int]]:
    """Returns each run's id, with an upper estimate of its size in bytes."""
    rows = await session.rows("run_sizes", workspace_id=workspace_id, keys=run_ids)
    return [(run_id, size) for run_id, size in rows]


async def load(
    session: Session, missing: Mapping[str, MissingKeys], *, with_workspace: bool
) -> dict[str, Documents]:
    """Reads each workspace's missing records, and optionally its own row and its clock."""
    if with_workspace:
        missing = {id_: {_WORKSPACE: set(), **keys} for id_, keys in missing.items()}
    loads = tuple(sorted({each for keys in missing.values() for each in keys}, key=_name))
    values: dict[str, Any]
    if len(missing) == 1:
        ((workspace_id, keys),) = missing.items()
        values = {f"{name}_keys": list(each) for (name, _), each in keys.items()}
        values["workspace_id"] = workspace_id
    else:
        members = [
            {"member_workspace_id": id_}
            | {f"member_{name}_keys": each for (name, _), each in keys.items()}
            for id_, keys in missing.items()
        ]
        values = {"members": _encode(members).decode()}
    rows = await session.rows(load_statement(loads, for_group=len(missing) > 1), **values)
    return {id_: dict(zip(loads, row, strict=True)) for id_, row in zip(missing, rows, strict=True)}


def new_snapshot(workspace_id: str, documents: Documents) -> Snapshot:
    workspace = documents[_WORKSPACE]
    if workspace is None:
        raise NotFound(f"No workspace has the id {workspace_id}.")
    now = decode(list[_Clock], workspace)[0].now
    return Snapshot(workspace_id, decode_list(WorkspaceState, workspace)[0], now)


def add_records(snapshot: Snapshot, missing: MissingKeys, documents: Documents) -> None:
    for (name, kind), keys in missing.items():
        snapshot.add(name, keys, decode_list(kind, documents[name, kind]))


async def save(session: Session, changes: Mapping[str, Changes]) -> None:
    changes = {id_: each for id_, each in changes.items() if each.inserts or each.updates}
    if not changes:
        return
    query = save_statement(SaveShape.of(changes.values()), for_group=len(changes) > 1)
    each_values = [_values(id_, each) for id_, each in changes.items()]
    values = each_values[0]
    if len(changes) > 1:
        values = {name: [each.get(name) for each in each_values] for name in query.parameters}
    updated = await session.value(query, **values)
    if updated != sum(len(rows) for each in changes.values() for rows in each.updates.values()):
        raise RuntimeError("A row was changed or deleted without the workspace's lock")
    for workspace_id, each in changes.items():
        for table, rows in each.follow_ups.items():
            await session.rows(
                f"save_{table}", workspace_id=workspace_id, rows=_encode(rows).decode()
            )


def _values(workspace_id: str, changes: Changes) -> dict[str, Any]:
    values = {"workspace_id": workspace_id}
    for table, rows in changes.inserts.items():
        values[f"{table}_rows"] = _encode(rows).decode()
    for kind, updates in changes.updates.items():
        values[f"{kind.table}_updates"] = _encode([each.row for each in updates]).decode()
        values[f"{kind.table}_changed"] = _encode([each.changed for each in updates]).decode()
    return values


def _name(load: Load) -> str:
    return load[0]
