"""Takes the table locks that a step needs, without keeping writers waiting for long."""

import re

from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import source


async def limit_waits(session: Session) -> None:
    await session.script(source("limit_lock_waits"))


async def cancel_autovacuum(session: Session, sql: str) -> None:
    """Keeps autovacuum off the tables that `sql` names, until the transaction ends.

    PostgreSQL cancels an autovacuum only after it has blocked a statement for a second, which is
    longer than `limit_waits` allows. So this first takes a lock that blocks no reader or writer.
    """
    names = list(set(re.findall(r"\w+", sql.lower())))
    if tables := await session.value("tables_by_name", names=names):
        await session.script(source("outwait_autovacuum"))
        await session.script(source("lock_out_autovacuum", tables=tables))
        await limit_waits(session)


async def pause_writes(session: Session, sql: str) -> None:
    """Blocks all writers until the transaction ends, in preparation for running `sql`."""
    await cancel_autovacuum(session, f"workspaces {sql}")
    await session.script(source("pause_writes"))
