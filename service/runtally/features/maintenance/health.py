"""The readiness check, and the reaper's lag."""

import asyncio
from contextlib import suppress

from runtally.contract.errors import Unavailable
from runtally.engine.migrations import is_migrated
from runtally.engine.postgres.database import CONNECTION_WAIT_S
from runtally.engine.service import Service
from runtally.features.maintenance.queries import monitoring as queries

# Longer than the wait for a connection, whose own error names the cause.
READY_WITHIN_S = CONNECTION_WAIT_S + 0.2


async def require_ready(service: Service) -> None:
    try:
        async with asyncio.timeout(READY_WITHIN_S):
            migrated = await is_migrated(service.database)
    except TimeoutError:
        raise Unavailable("The database did not answer in time.") from None
    if not migrated:
        raise Unavailable("The database is not migrated. Run `runtally migrate`.")


async def lags_s(service: Service) -> tuple[float, float] | tuple[None, None]:
    """Returns the reaper's lag and the settler's, unless the database does not answer."""
    with suppress(Unavailable, TimeoutError):
        async with asyncio.timeout(READY_WITHIN_S), service.database.monitoring() as session:
            return await queries.lags_s(session)
    return None, None
