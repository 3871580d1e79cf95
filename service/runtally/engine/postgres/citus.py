"""Distributes the tables on Citus. Tables without a workspace stay on the coordinator."""

from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import source


class Detector:
    """Asks once whether Citus is installed. Replicas are stopped when it is set up."""

    def __init__(self) -> None:
        self.is_installed: bool | None = None

    async def check(self, session: Session) -> bool:
        if self.is_installed is None:
            self.is_installed = await is_installed(session)
        return self.is_installed


async def is_installed(session: Session) -> bool:
    return bool(await session.value("has_citus"))


async def begin_migrating(session: Session) -> None:
    await session.script(source("begin_migrating_on_citus"))


async def is_distributed(session: Session) -> bool:
    return await is_installed(session) and bool(await session.value("is_distributed"))


async def distribute(session: Session) -> None:
    """Distributes any undistributed tables, with their rows, in the caller's transaction."""
    tables = [table for (table,) in await session.rows("undistributed_tables")]
    if not tables:
        return
    await session.rows("distribute_clock")
    for table in tables:
        await session.rows("distribute_table", table=table)
    for table in tables:
        await session.rows("drop_local_rows", table=table)
