"""Applies migrations in short transactions, each of which commits its work with its progress.

Every transaction takes the migration lock and rereads the progress. So any number of processes can
migrate at once, and any of them can continue after a crash.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from enum import Enum, auto
from typing import Any

import asyncpg

from runtally.engine.migrations import backfill, history, index_build, locks
from runtally.engine.migrations.errors import MigrationError
from runtally.engine.migrations.files import (
    BackfillStep,
    IndexStep,
    Migration,
    TransactionStep,
    known_migrations,
)
from runtally.engine.migrations.history import MigrationProgress
from runtally.engine.migrations.index_build import BuildState
from runtally.engine.postgres import citus
from runtally.engine.postgres.connector import Connector
from runtally.engine.postgres.database import Session
from runtally.engine.postgres.outages import ConnectError, is_outage
from runtally.engine.postgres.statements import source
from runtally.engine.postgres.url import InvalidDatabaseUrl, unsupported_variables

# A step that cannot get a lock is rolled back, which lets writes through, and is retried.
LOCK_RETRY_PAUSE_S = 1
MAX_LOCK_ATTEMPTS = 40
BUILD_POLL_INTERVAL_S = 0.2

log = logging.getLogger(__name__)


async def migrate(
    url: str, *, distribute: bool = False, migrations: Sequence[Migration] | None = None
) -> list[str]:
    """Brings the schema up to date. Returns the names of the migrations that this call finished.

    A database that has been distributed with Citus stays distributed, new tables included.
    """
    connection = await _connect(url)
    migrator = _Migrator(Session(connection), migrations or known_migrations())
    try:
        return await migrator.run(distribute)
    except Exception as error:
        if is_outage(error) or isinstance(error, asyncpg.PostgresError):
            raise migrator.failure(str(error)) from error
        raise
    finally:
        await connection.close()


async def _connect(url: str) -> Any:
    try:
        connection = await Connector(url, statement_cache_size=0).connect()
    except InvalidDatabaseUrl as error:
        raise MigrationError(f"RUNTALLY_DATABASE_URL {error}") from None
    except ConnectError as error:
        raise MigrationError(
            f"Cannot connect to PostgreSQL: {error}. Check RUNTALLY_DATABASE_URL."
        ) from None
    # Only a warning: they may be meant for psql, in the same shell.
    for name in unsupported_variables():
        log.warning("%s is ignored: runtally's PostgreSQL driver does not support it", name)
    return connection


class _StepResult(Enum):
    """What one transaction did for a migration."""

    ADVANCED = auto()
    FINISHED = auto()
    FINISHED_ELSEWHERE = auto()
    WAITING_FOR_INDEX = auto()


class _Migrator:
    def __init__(self, session: Session, migrations: Sequence[Migration]) -> None:
        self._session = session
        self._migrations = migrations
        self._is_distributed = False
        self._activity = "preparing to migrate"

    async def run(self, distribute: bool) -> list[str]:
        await self._check_database(distribute)
        async with self._transaction():
            pending = await history.pending_migrations(self._session, self._migrations)
            await self._configure_role()
        finished = [migration.name for migration in pending if await self._apply(migration)]
        if distribute:
            self._activity = "distributing the tables"
            async with self._transaction(distributing=True):
                await self._configure_role()
                await citus.distribute(self._session)
        return finished

    def failure(self, reason: str) -> MigrationError:
        return MigrationError(
            f"Migrating failed while {self._activity}: {reason.rstrip('.')}. "
            "Completed steps are kept, and the next `runtally migrate` continues from there."
        )

    async def _check_database(self, distribute: bool) -> None:
        encoding = await self._session.value("database_encoding")
        if encoding != "UTF8":
            raise MigrationError(f"The database is in {encoding}. Create one with ENCODING 'UTF8'.")
        if distribute and not await citus.is_installed(self._session):
            raise MigrationError(
                "This database does not have the Citus extension. Run CREATE EXTENSION citus in "
                "it, on the coordinator and on each worker, or migrate without --citus."
            )

    @asynccontextmanager
    async def _transaction(self, *, distributing: bool = False) -> AsyncIterator[None]:
        """Opens a transaction that holds the migration lock."""
        # Whatever the default isolation level is, this must see the work of the lock's last holder.
        async with self._session.connection.transaction(isolation="read_committed"):
            await self._session.script(source("begin_migrating"))
            await self._session.script(source("take_migration_lock"))
            self._is_distributed = distributing or await citus.is_distributed(self._session)
            if self._is_distributed:
                await citus.begin_migrating(self._session)
            yield

    async def _configure_role(self) -> None:
        defaults = "role_defaults_on_citus" if self._is_distributed else "role_defaults"
        await self._session.script(source("configure_role", defaults=source(defaults)))

    async def _apply(self, migration: Migration) -> bool:
        """Returns once the migration is applied: True if this process finished it."""
        failed_attempts = 0
        while True:
            try:
                result = await self._advance(migration)
            except (asyncpg.LockNotAvailableError, asyncpg.DeadlockDetectedError) as error:
                failed_attempts += 1
                if failed_attempts == 1:
                    log.warning("Could not get a lock while %s. Retrying", self._activity)
                if failed_attempts == MAX_LOCK_ATTEMPTS:
                    raise self.failure(
                        f"could not get a lock in {MAX_LOCK_ATTEMPTS} attempts. "
                        "A long transaction, such as a dump, may be holding it"
                    ) from error
                await asyncio.sleep(LOCK_RETRY_PAUSE_S)
                continue
            if result is _StepResult.ADVANCED:
                failed_attempts = 0
            elif result is _StepResult.WAITING_FOR_INDEX:
                await asyncio.sleep(BUILD_POLL_INTERVAL_S)
            else:
                return result is _StepResult.FINISHED

    async def _advance(self, migration: Migration) -> _StepResult:
        """Runs the next transaction step, backfill batch or index build."""
        session = self._session
        async with self._transaction():
            if migration not in await history.pending_migrations(session, self._migrations):
                return _StepResult.FINISHED_ELSEWHERE
            progress = await history.load_progress(session, migration)
            number = progress.steps_done + 1
            step = migration.steps[progress.steps_done]
            self._activity = f"applying step {number} of {len(migration.steps)} of {migration.name}"
            await locks.limit_waits(session)
            if not isinstance(step, IndexStep):
                return await self._save(migration, await self._run_step(step, progress))
            state = await index_build.claim(session, migration, step)
            if state is BuildState.BUILT:
                return await self._save(migration, MigrationProgress(number))
            if state is BuildState.IN_PROGRESS:
                return _StepResult.WAITING_FOR_INDEX
        await index_build.build(session, step)
        return _StepResult.ADVANCED  # the next transaction finds the index, and records the step

    async def _run_step(
        self, step: TransactionStep | BackfillStep, progress: MigrationProgress
    ) -> MigrationProgress:
        if isinstance(step, TransactionStep):
            await locks.pause_writes(self._session, step.sql)
            await self._session.script(source("transaction_step", statements=step.sql))
            if self._is_distributed:
                await citus.distribute(self._session)
        elif cursor := await backfill.run_batch(self._session, step, progress.backfill_cursor):
            return MigrationProgress(progress.steps_done, cursor)
        return MigrationProgress(progress.steps_done + 1)

    async def _save(self, migration: Migration, progress: MigrationProgress) -> _StepResult:
        await history.save_progress(self._session, migration, progress)
        is_last = progress.steps_done == len(migration.steps)
        return _StepResult.FINISHED if is_last else _StepResult.ADVANCED
