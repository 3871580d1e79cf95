"""What the database records about migrations: those applied, and the progress of each."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import asyncpg

from runtally.engine.migrations.errors import MigrationError
from runtally.engine.migrations.files import Migration, schema_version
from runtally.engine.postgres.database import Database, Session
from runtally.engine.postgres.outages import Cause, ConnectError


@dataclass(frozen=True)
class MigrationProgress:
    steps_done: int = 0
    # Where the backfill of the next step has got to: see backfill.py.
    backfill_cursor: list[str] | None = None


async def pending_migrations(session: Session, known: Sequence[Migration]) -> list[Migration]:
    """Lists those not fully applied. Raises MigrationError if the schema is newer or edited."""
    applied = dict(await session.rows("applied_migrations"))
    if applied.keys() - {migration.version for migration in known}:
        raise MigrationError(
            f"The database's schema is at version {max(applied)}, newer than version "
            f"{known[-1].version} that this runtally knows. Upgrade runtally."
        )
    # A newer release's unfinished migration is ignored, so this release can still restart.
    checksums = dict(await session.rows("started_migrations")) | applied
    for migration in known:
        if checksums.get(migration.version, migration.checksum) != migration.checksum:
            extent = "applied" if migration.version in applied else "partly applied"
            raise MigrationError(
                f"The migration {migration.name} differs from the one that was {extent} "
                "(its checksum has changed). Install an unmodified runtally."
            )
    return [migration for migration in known if migration.version not in applied]


async def load_progress(session: Session, migration: Migration) -> MigrationProgress:
    return MigrationProgress(*await session.row("read_progress", version=migration.version) or ())


async def save_progress(
    session: Session, migration: Migration, progress: MigrationProgress
) -> None:
    """Stores the progress. After the last step, also records the migration as applied."""
    values = {"version": migration.version, "name": migration.name, "checksum": migration.checksum}
    await session.rows("record_progress", **values, **asdict(progress))
    if progress.steps_done == len(migration.steps):
        await session.rows("record_migration", **values)


async def is_migrated(database: Database) -> bool:
    """Checks that every migration of this release is fully applied.

    A newer schema counts, because replicas keep serving during a rolling upgrade. Raises
    Unavailable unless the server is writable.
    """
    async with database.monitoring() as session:
        # A pooler may have moved this connection to a standby since it was opened.
        if await session.value("is_read_only"):
            raise ConnectError(Cause.READ_ONLY, "the server is read-only")
        try:
            version = await session.value("schema_version")
        except asyncpg.UndefinedTableError:
            return False
    return version is not None and version >= schema_version()
