"""Locks a workspace, loads a snapshot of it and saves changes to it, in one round trip each."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from uuid import UUID

import msgspec
from msgspec import Struct

from runtally.contract import limits
from runtally.contract.errors import NotFound
from runtally.engine.changes import Changes
from runtally.engine.postgres.database import Session, decode, decode_list
from runtally.engine.postgres.statements import Statement, compiled, source
from runtally.engine.unit_of_work import MissingKeys, Snapshot
from runtally.models.records import Record
from runtally.models.runs import RunState
from runtally.models.workspaces import WorkspaceState

LOAD_BYTES = 64 * limits.MIB

_encode = msgspec.json.Encoder().encode


class _Clock(Struct):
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


async def load(session: Session, workspace_id: str, missing: MissingKeys) -> Snapshot:
    """Loads the workspace, its clock and the missing records."""
    workspace, *found = await _select(session, workspace_id, missing, ("workspace",))
    if workspace is None:
        raise NotFound(f"No workspace has the id {workspace_id}.")
    now = decode(list[_Clock], workspace)[0].now
    snapshot = Snapshot(workspace_id, decode(list[WorkspaceState], workspace)[0], now)
    _add(snapshot, missing, found)
    return snapshot


async def load_more(session: Session, snapshot: Snapshot, missing: MissingKeys) -> None:
    _add(snapshot, missing, await _select(session, snapshot.workspace_id, missing, ()))


async def save(session: Session, workspace_id: str, changes: Changes) -> None:
    inserts, updates = changes.inserts, changes.updates
    if not (inserts or updates):
        return
    query = _save_statement(
        frozenset((table, type(rows[0])) for table, rows in inserts.items()), frozenset(updates)
    )
    values = {f"{table}_rows": _encode(rows).decode() for table, rows in inserts.items()}
    values |= {f"{kind.table}_updates": _encode(rows).decode() for kind, rows in updates.items()}
    updated = await session.value(query, workspace_id=workspace_id, **values)
    if updated != sum(map(len, updates.values())):
        raise RuntimeError("A row was changed or deleted without the workspace's lock")


def _names(missing: MissingKeys) -> list[str]:
    return sorted(name for name, _ in missing)


async def _select(
    session: Session, workspace_id: str, missing: MissingKeys, first: tuple[str, ...]
) -> list[str | None]:
    keys = {f"{name}_keys": list(keys) for (name, _), keys in missing.items()}
    query = _load_statement((*first, *_names(missing)))
    return list(await session.row(query, workspace_id=workspace_id, **keys))


def _add(snapshot: Snapshot, missing: MissingKeys, found: list[str | None]) -> None:
    documents = dict(zip(_names(missing), found, strict=True))
    for (name, kind), keys in missing.items():
        snapshot.add(name, keys, decode_list(kind, documents[name]))


@cache
def _load_statement(names: tuple[str, ...]) -> Statement:
    selects = (source(f"load_{name}").replace(":keys", f":{name}_keys") for name in names)
    return compiled(
        "SELECT " + ", ".join(f"(SELECT json_agg(found) FROM ({s}) AS found)" for s in selects)
    )


@cache
def _save_statement(
    inserts: frozenset[tuple[str, type[Struct]]], updates: frozenset[type[Record]]
) -> Statement:
    """Combines the statements of one commit. It returns how many rows were updated."""
    steps = sorted(f"saved_{table} AS ({_insert(table, kind)})" for table, kind in inserts)
    steps += sorted(f"updated_{kind.table} AS ({_update(kind)})" for kind in updates)
    counts = sorted(f"(SELECT count(*) FROM updated_{kind.table})" for kind in updates)
    return compiled(f"WITH {', '.join(steps)} SELECT {' + '.join(counts) or 0}")


def _insert(table: str, kind: type[Struct]) -> str:
    columns = ", ".join(kind.__struct_fields__)
    return source(f"save_{table}", columns=columns).replace(":rows", f":{table}_rows")


def _update(kind: type[Record]) -> str:
    """The SET list is derived from the record's fields, so that none can be left out."""
    table = kind.table
    assignments = ", ".join(
        f"{column} = CASE WHEN '{column}' = ANY (changed) THEN new.{column} ELSE old.{column} END"
        for column in kind.__struct_fields__
        if column not in kind.primary_key
    )
    if kind is WorkspaceState:
        text = source("update_workspace_row", assignments=assignments)
    else:
        *leading, last = kind.primary_key
        key = [f"{column} = new.{column}" for column in leading]
        key.append(f"{last} BETWEEN new.{last} AND new.{last}")
        text = source(
            "update_rows", table=table, assignments=assignments, key=" AND ".join(key), last=last
        )
    return text.replace(":updates", f":{table}_updates")
