"""Queries for the watchdog and the reaper's lag."""

from runtally.engine.postgres.connector import APPLICATION_NAME
from runtally.engine.postgres.database import Session


async def end_frozen_backends(session: Session, silent_s: float) -> list[int]:
    """Terminates backends that block others while their client is silent. Returns their pids."""
    rows = await session.rows(
        "end_frozen_backends", application=APPLICATION_NAME, silent_s=silent_s
    )
    return [pid for pid, ended in rows if ended]


async def lags_s(session: Session) -> tuple[float, float]:
    """Returns the reaper's and the settler's."""
    return await session.value("reaper_lag"), await session.value("settler_lag")
