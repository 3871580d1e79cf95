"""The database's read connections, shared fairly between workspaces."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass

from runtally.contract.errors import Unavailable
from runtally.engine.admission.fair_semaphore import FairSemaphore
from runtally.engine.admission.request import Admission
from runtally.engine.postgres.database import CONNECTION_WAIT_S, Database, Session

Connect = Callable[[], AbstractAsyncContextManager[Session]]

# More than one workspace's requests and waiting readers can queue at once.
MAX_QUEUED_READS = 8_192


class ReadPool:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.connections = FairSemaphore(
            "database connections",
            database.pool_size,
            max_waiting=MAX_QUEUED_READS,
            timeout_s=CONNECTION_WAIT_S,
        )

    def reading(self, workspace_id: str | None) -> AbstractAsyncContextManager[Session]:
        """Opens a session that belongs to no single request, as for a batched query."""
        return self.session(
            workspace_id, lambda slots: slots.acquire(workspace_id), self.database.reading
        )

    @asynccontextmanager
    async def session(
        self,
        workspace_id: str | None,
        acquire: Callable[[FairSemaphore], Awaitable[None]],
        connect: Connect,
    ) -> AsyncIterator[Session]:
        """Opens a session, which holds the slot that `acquire` waits for."""
        try:
            await acquire(self.connections)
        except Unavailable:
            self.database.raise_if_at_limit()  # if so, the connection limit is the real cause
            raise
        try:
            async with connect() as session:
                yield session
        finally:
            self.connections.release(workspace_id)


@dataclass(slots=True)
class FairDatabase:
    """One request's read access to the database, limited to its workspace's share of the pool."""

    read_pool: ReadPool
    admission: Admission

    def reading(self) -> AbstractAsyncContextManager[Session]:
        return self._session(self.read_pool.database.reading)

    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        return self._session(self.read_pool.database.snapshot)

    def _session(self, connect: Connect) -> AbstractAsyncContextManager[Session]:
        return self.read_pool.session(self.admission.workspace_id, self.admission.acquire, connect)
