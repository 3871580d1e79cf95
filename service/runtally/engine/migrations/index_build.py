"""Builds an index concurrently, and recovers from a build that was interrupted.

A build cannot hold the migration lock: it waits for every older snapshot, including that of a
process that is waiting for the lock, and the two would deadlock. Instead, a migrator claims the
build under the lock and then releases it. Other migrators poll for as long as the claim is recent
or the statement shows in pg_stat_activity. That also covers a migrator that was killed, whose
statement runs on in the server.
"""

from enum import Enum, auto

import asyncpg

from runtally.engine.migrations import locks
from runtally.engine.migrations.errors import MigrationError
from runtally.engine.migrations.files import IndexStep, Migration
from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import source

# A claim only has to last until its statement starts.
CLAIM_TTL_S = 2
# Marks the statement in pg_stat_activity. Releases must agree on it.
STATEMENT_TAG = "/* runtally index build */"


class BuildState(Enum):
    BUILT = auto()
    IN_PROGRESS = auto()
    CLAIMED = auto()


async def claim(session: Session, migration: Migration, step: IndexStep) -> BuildState:
    """Claims the build, unless it is finished or in progress. Needs the migration lock."""
    # Read in the order in which a build passes through these states, so that none is missed.
    claim_age_s = await session.value("index_claim_age", version=migration.version)
    is_running = await session.value("is_index_build_running", tag=STATEMENT_TAG)
    is_valid = await session.value("is_index_valid", index=step.index)
    if claim_age_s is None and is_valid is not None:
        raise MigrationError(
            f"The migration {migration.name} creates the index {step.index}, but that name is "
            "taken. Drop or rename what has it, and migrate again."
        )
    if is_running:
        return BuildState.IN_PROGRESS
    if is_valid:
        return BuildState.BUILT
    if claim_age_s is not None and abs(claim_age_s) < CLAIM_TTL_S:  # the clock may step back
        return BuildState.IN_PROGRESS
    if is_valid is not None:
        await locks.cancel_autovacuum(session, step.sql)
        await session.script(source("drop_invalid_index", index=step.index))
    await session.rows("claim_index_build", version=migration.version, checksum=migration.checksum)
    return BuildState.CLAIMED


async def build(session: Session, step: IndexStep) -> None:
    """Runs the build that `claim` granted. Must be called outside a transaction."""
    # The statement cannot share a transaction with SET LOCAL. Behind a pooler, a plain SET would
    # miss the statement's connection, and would stay on one that other clients use.
    is_pooled = await _is_pooled(session)
    if not is_pooled:
        await session.script(source("disable_session_timeouts"))
    try:
        await session.script(f"{STATEMENT_TAG} {step.sql}")
    except asyncpg.DuplicateTableError:
        pass  # this process outlasted its claim, and another one started the build
    except asyncpg.QueryCanceledError as error:
        if not is_pooled:
            raise
        raise MigrationError(
            f"Building the index {step.index} was cancelled: {error}. Through a pooler such as "
            "PgBouncer, the role's statement_timeout limits the build. To continue, run "
            "`runtally migrate` with a RUNTALLY_DATABASE_URL that names PostgreSQL itself."
        ) from error


async def _is_pooled(session: Session) -> bool:
    """A pooler makes up the process id that it reports at login."""
    return bool(await session.value("backend_pid") != session.connection.get_server_pid())
