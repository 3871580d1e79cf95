"""Runs statements on pooled connections, with separate quotas for reads and writes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager
from functools import cache
from types import TracebackType
from typing import Any, Self, TypeVar

import asyncpg
import msgspec

from runtally.contract.errors import Unavailable
from runtally.engine.postgres.connector import Connector
from runtally.engine.postgres.outages import Cause, ConnectError, cause_of, is_outage, unavailable
from runtally.engine.postgres.pool import Pool, Quota
from runtally.engine.postgres.statements import Statement, statement

T = TypeVar("T")

CONNECTION_WAIT_S = 3
# Longer than the role's statement timeout: this one is for a server that has gone silent.
SILENCE_TIMEOUT_S = 35

# After these the idle connections are suspect too: the server is silent or read-only, or a
# migration has outdated their prepared statements.
_RECONNECT_AFTER = (
    TimeoutError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.InvalidCachedStatementError,
    asyncpg.OutdatedSchemaCacheError,
)

log = logging.getLogger(__name__)


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def decode(kind: type[T], document: str | bytes) -> T:
    value: T = _decoder(kind).decode(document)  # type: ignore[arg-type]
    return value


def decode_list(kind: type[T], document: str | None) -> list[T]:
    """Decodes a JSON array. None is an empty list, because `json_agg` of no rows is NULL."""
    return decode(list[kind], document) if document else []  # type: ignore[valid-type]


class Session:
    """Runs statements on one connection. A statement is given by name, or already composed."""

    def __init__(self, connection: Any) -> None:
        self.connection = connection

    async def rows(self, query: str | Statement, /, **values: Any) -> list[Any]:
        query = statement(query) if isinstance(query, str) else query
        found: list[Any] = await self.connection.fetch(query.text, *query.arguments(values))
        return found

    async def rows_for_each(self, name: str, each: Iterable[Mapping[str, Any]]) -> list[Any]:
        """Runs a statement once for each set of values, in one transaction and one round trip."""
        query = statement(name)
        found: list[Any] = await self.connection.fetchmany(query.text, map(query.arguments, each))
        return found

    async def row(self, query: str | Statement, /, **values: Any) -> Any:
        found = await self.rows(query, **values)
        return found[0] if found else None

    async def value(self, query: str | Statement, /, **values: Any) -> Any:
        found = await self.rows(query, **values)
        return found[0][0] if found else None

    async def script(self, text: str) -> None:
        """Runs several statements without parameters, in one round trip."""
        await self.connection.execute(text)


class PooledConnection:
    """Holds a connection during an `async with`, and raises an outage as `Unavailable`."""

    def __init__(self, database: "Database", quota: Quota) -> None:
        self._database = database
        self._quota = quota

    async def __aenter__(self) -> Session:
        try:
            if self._quota.is_ready:  # so no timer is needed
                self._connection = await self._quota.acquire()
            else:
                async with asyncio.timeout(CONNECTION_WAIT_S):
                    self._connection = await self._quota.acquire()
        except (ConnectError, TimeoutError) as error:
            if isinstance(error, TimeoutError):
                self._database.raise_if_at_limit()
            raise self._database.report(error) from error
        self._was_read_only = _reported_read_only(self._connection)
        return Session(self._connection)

    async def __aexit__(
        self, _: type[BaseException] | None, error: BaseException | None, __: TracebackType | None
    ) -> None:
        connection = self._connection
        # After a switchover the old primary still answers reads, with data that is out of date.
        fenced = _reported_read_only(connection) and not self._was_read_only
        if fenced or isinstance(error, _RECONNECT_AFTER):
            # Dropping a connection ends its transaction without waiting on a silent server.
            connection.terminate()
            self._quota.pool.close_idle()
        cancelled = isinstance(error, asyncio.CancelledError)
        self._quota.release(connection, interrupted=cancelled)
        if fenced and not cancelled:
            error = ConnectError(Cause.READ_ONLY, "the server has become read-only")
        if error is not None and is_outage(error):
            raise self._database.report(error) from error


def _reported_read_only(connection: Any) -> bool:
    """Reads the status that the server sends with its replies, so it takes no round trip."""
    if connection.is_closed():
        return False
    return getattr(connection.get_settings(), "default_transaction_read_only", None) == "on"


class Database:
    """Reads and writes have separate quotas, so slow reads cannot hold up the writer."""

    def __init__(self, connector: Connector, pool_size: int) -> None:
        # The most connections for reads, and the most for writes.
        self.pool_size = pool_size
        self.errors = dict.fromkeys(Cause, 0)
        self._pool = Pool(connector, on_limit=self.report)
        self._readers = Quota(self._pool, pool_size)
        self._writers = Quota(self._pool, pool_size)
        self._monitor_pool = Quota(self._pool, 1)

    @classmethod
    @asynccontextmanager
    async def connect(
        cls, url: str, pool_size: int = 8, statement_cache: bool = True
    ) -> AsyncIterator[Self]:
        """Creates the pool. Connections open lazily, so this works while the server is down."""
        connector = Connector(
            url,
            command_timeout=SILENCE_TIMEOUT_S,
            statement_cache_size=512 if statement_cache else 0,
            max_cached_statement_lifetime=0,
        )
        database = cls(connector, pool_size)
        try:
            yield database
        finally:
            await database._pool.close()

    def report(self, outage: BaseException) -> Unavailable:
        """Counts and logs an outage, and returns the error for the caller."""
        cause = cause_of(outage)
        assert cause is not None
        self.errors[cause] += 1
        log.warning("Database error: %r", outage, extra={"cause": cause.value})
        return unavailable(cause)

    def raise_if_at_limit(self) -> None:
        """Names the server's connection limit, if that is why a wait for a connection failed."""
        if self._pool.at_limit:
            raise self.report(ConnectError(Cause.CONNECTION_LIMIT, "no connection became free"))

    def reading(self) -> PooledConnection:
        """Acquires a connection for reads of a single statement each."""
        return PooledConnection(self, self._readers)

    def writing(self) -> PooledConnection:
        return PooledConnection(self, self._writers)

    def monitoring(self) -> PooledConnection:
        """Acquires a connection reserved for the watchdog and health checks."""
        return PooledConnection(self, self._monitor_pool)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Session]:
        """Opens a transaction in which several reads all see the same state."""
        async with self.reading() as session:
            await session.script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            try:
                yield session
            except Exception as error:
                if not is_outage(error):
                    await session.script("ROLLBACK")
                raise
            await session.script("COMMIT")
