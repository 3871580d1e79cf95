"""Runs a backfill one batch at a time, workspace by workspace, in primary key order.

A cursor is the id of the current workspace, followed by the rest of the primary key of the last row
that was processed in it, if any. All its parts are text.
"""

from runtally.engine.migrations.errors import MigrationError
from runtally.engine.migrations.files import BATCH_SLOT, BackfillStep
from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import Statement, compiled, source

# A column's quoted name, and its type.
_Column = tuple[str, str]


async def run_batch(
    session: Session, step: BackfillStep, cursor: list[str] | None
) -> list[str] | None:
    """Processes the batch after `cursor`. Returns the next cursor, or None when no rows are left.

    The caller commits the batch and the new cursor together, so no row is processed twice.
    """
    key = await _key_within_workspace(session, step.table)
    await session.script(source("prefer_index_scans"))
    cursor = cursor or await _next_workspace(session, step.table, after=None)
    if cursor is None:
        return None
    workspace_id, *after = cursor
    # The writer reads and rewrites rows under this lock, so it cannot overwrite the batch.
    await session.rows("lock_workspace_for_backfill", workspace_id=workspace_id)

    values = {"workspace_id": workspace_id, "after": after, "offset": step.batch_rows - 1}
    conditions = [f"{step.table}.workspace_id = :workspace_id"]
    if after:
        conditions.append(_compare_key(step.table, key, ">", "after"))
    last: list[str] | None = None
    if key:
        query = source(
            "last_key_of_batch",
            table=step.table,
            key=", ".join(name for name, _ in key),
            key_as_text=", ".join(f"{name}::text" for name, _ in key),
            batch=" AND ".join(conditions),
        )
        last = await session.value(compiled(query), **values)
    if last:
        conditions.append(_compare_key(step.table, key, "<=", "last"))

    batch = compiled(" AND ".join(conditions))
    update = Statement(step.sql.replace(BATCH_SLOT, f"({batch.text})"), batch.parameters)
    await session.rows(update, **values, last=last)
    if last:
        return [workspace_id, *last]
    return await _next_workspace(session, step.table, after=workspace_id)


async def _key_within_workspace(session: Session, table: str) -> list[_Column]:
    """Returns the columns of the primary key that follow workspace_id."""
    key = [(name, kind) for name, kind in await session.rows("primary_key_columns", table=table)]
    if not key or key[0][0] != "workspace_id":
        raise MigrationError(
            f"Cannot backfill {table}: its primary key does not start with workspace_id."
        )
    return key[1:]


async def _next_workspace(session: Session, table: str, after: str | None) -> list[str] | None:
    """Returns a cursor at the start of the next workspace that has rows in the table."""
    condition = "workspace_id > :after" if after else "true"
    query = compiled(source("next_workspace_to_backfill", table=table, condition=condition))
    workspace_id = await session.value(query, after=after)
    return [workspace_id] if workspace_id else None


def _compare_key(table: str, key: list[_Column], operator: str, parameter: str) -> str:
    """Builds a row comparison between the key and a text[] parameter."""
    columns = (f"{table}.{name}" for name, _ in key)
    values = (f"(:{parameter}::text[])[{n}]::{kind}" for n, (_, kind) in enumerate(key, 1))
    return f"({', '.join(columns)}) {operator} ({', '.join(values)})"
