"""A connection pool that keeps working when the server's connection limit is reached.

asyncpg's pool fails a caller whose new connection is rejected, even if another is about to be free.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any

from runtally.engine.postgres.connector import Connector
from runtally.engine.postgres.outages import Cause, ConnectError

IDLE_TIMEOUT_S = 60
# Idle connections beyond this many close sooner, as another process may have none.
KEPT_CONNECTIONS = 2
SPARE_IDLE_TIMEOUT_S = 10
# At the connection limit, another process may need this one's idle connections.
IDLE_TIMEOUT_AT_LIMIT_S = 1
RETRY_AT_LIMIT_S = 0.25
RESET_TIMEOUT_S = 3


class Pool:
    """Callers queue, and take the first connection that is released or opened."""

    def __init__(self, connector: Connector, on_limit: Callable[[ConnectError], object]) -> None:
        self._connector = connector
        self._on_limit = on_limit
        self._idle: deque[tuple[Any, float]] = deque()  # with the time of release, oldest first
        self._waiters: deque[asyncio.Future[Any]] = deque()
        self._opening = 0
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False
        self.at_limit = False
        self.spawn(self._close_unused())

    @property
    def has_idle(self) -> bool:
        return bool(self._idle) and not self._idle[-1][0].is_closed()

    async def acquire(self) -> Any:
        while self._idle:
            connection, _ = self._idle.pop()
            if not connection.is_closed():
                return connection
        if self._closed:
            raise ConnectError(Cause.UNREACHABLE, "the pool is closed")
        waiter = asyncio.get_running_loop().create_future()
        self._waiters.append(waiter)
        self._grow()
        try:
            return await waiter
        except asyncio.CancelledError:
            if waiter in self._waiters:
                self._waiters.remove(waiter)
            elif not waiter.cancelled() and waiter.exception() is None:
                self.release(waiter.result())
            raise

    def release(self, connection: Any) -> None:
        if self._closed or connection.is_closed():
            connection.terminate()
        elif waiter := self._next_waiter():
            waiter.set_result(connection)
        else:
            self._idle.append((connection, time.monotonic()))

    def close_idle(self, for_s: float = 0, keep: int = 0) -> None:
        while len(self._idle) > keep and self._idle[0][1] <= time.monotonic() - for_s:
            self._idle.popleft()[0].terminate()

    async def close(self) -> None:
        self._closed = True
        self.close_idle()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _next_waiter(self) -> asyncio.Future[Any] | None:
        while self._waiters:
            if not (waiter := self._waiters.popleft()).done():
                return waiter
        return None

    def _grow(self) -> None:
        wanted = min(len(self._waiters), 1) if self.at_limit else len(self._waiters)
        while self._opening < wanted:
            self._opening += 1
            # In a task, so that a slow failover outlasts the caller who started it.
            self.spawn(self._open())

    async def _open(self) -> None:
        try:
            self.release(await self._connector.connect())
            self.at_limit = False
        except ConnectError as error:
            self.at_limit = error.cause is Cause.CONNECTION_LIMIT
            if self.at_limit:
                self._on_limit(error)
                await asyncio.sleep(RETRY_AT_LIMIT_S)
            elif waiter := self._next_waiter():
                waiter.set_exception(error)
        self._opening -= 1
        self._grow()

    async def _close_unused(self) -> None:
        while True:
            await asyncio.sleep(IDLE_TIMEOUT_AT_LIMIT_S)
            self.close_idle(IDLE_TIMEOUT_AT_LIMIT_S if self.at_limit else IDLE_TIMEOUT_S)
            self.close_idle(SPARE_IDLE_TIMEOUT_S, keep=KEPT_CONNECTIONS)


class Quota:
    """The most connections of a pool that one kind of work may hold at once."""

    def __init__(self, pool: Pool, size: int) -> None:
        self.pool = pool
        self._slots = asyncio.Semaphore(size)

    @property
    def is_ready(self) -> bool:
        """Whether `acquire` would return without waiting."""
        return not self._slots.locked() and self.pool.has_idle

    async def acquire(self) -> Any:
        await self._slots.acquire()
        try:
            return await self.pool.acquire()
        except BaseException:
            self._slots.release()
            raise

    def release(self, connection: Any, *, interrupted: bool) -> None:
        """Returns a connection. An `interrupted` one may still be running a statement."""
        if not connection.is_closed() and (interrupted or connection.is_in_transaction()):
            self.pool.spawn(self._reset(connection))
        else:
            self.pool.release(connection)
            self._slots.release()

    async def _reset(self, connection: Any) -> None:
        """Resets a connection. On a reconnect at the limit, another process may take its slot."""
        clean = False
        try:
            async with asyncio.timeout(RESET_TIMEOUT_S):
                # Any statement first waits for the cancellation of the last one.
                await connection.execute("ROLLBACK" if connection.is_in_transaction() else "SELECT")
            clean = not connection.is_in_transaction()
        except TimeoutError:
            self.pool.close_idle()  # the server has gone silent
        except Exception:
            pass  # its caller has gone, and the next one gets another connection
        finally:
            if not clean:
                connection.terminate()
            self.release(connection, interrupted=False)
