"""Applying migrations: their history, their files and their transaction steps."""

import asyncio

import pytest

from runtally.engine.migrations import (
    Migration,
    MigrationError,
    history,
    is_migrated,
    known_migrations,
    migrate,
    runner,
)
from tests.support.databases import not_on_citus
from tests.support.migrations import NAME, apply, blocked_backend, open_transaction
from tests.support.waiting import until

TWO_STEPS = """
CREATE TABLE first_table ();
-- step: transaction
CREATE TABLE second_table ();
ALTER TABLE made_by_the_test ADD n integer;
"""
ADD_COLUMN = "ALTER TABLE runs ADD note text;"


async def test_concurrent_migrators_apply_each_migration_once(databases):
    url = await databases.empty()
    applied = await asyncio.gather(*(migrate(url) for _ in range(4)))
    names = sorted(name for each in applied for name in each)
    assert names == [migration.name for migration in known_migrations()]


async def test_a_newer_schema_is_rejected(database_url, sql):
    await sql.execute("INSERT INTO schema_migrations VALUES (9999, 'future', '')")
    with pytest.raises(MigrationError, match="newer"):
        await migrate(database_url)


async def test_an_edited_migration_is_rejected(database_url, sql):
    await sql.execute("UPDATE schema_migrations SET checksum = 'other'")
    with pytest.raises(MigrationError, match="checksum"):
        await migrate(database_url)


class TestAfterTheSecondStepFails:
    @pytest.fixture(autouse=True)
    async def error(self, database_url):
        with pytest.raises(MigrationError) as failure:
            await apply(database_url, TWO_STEPS)
        return str(failure.value)

    async def test_only_that_step_is_rolled_back(self, error, sql):
        assert f'step 2 of 2 of {NAME}: relation "made_by_the_test" does not exist' in error
        assert await sql.fetchval("SELECT to_regclass('first_table')")
        assert await sql.fetchval("SELECT to_regclass('second_table')") is None

    async def test_the_release_that_needs_it_is_ready_once_it_is_resumed(
        self, database_url, sql, service, monkeypatch
    ):
        monkeypatch.setattr(history, "schema_version", lambda: 9999)
        assert not await is_migrated(service.database)
        await sql.execute("CREATE TABLE made_by_the_test ()")
        assert await apply(database_url, TWO_STEPS) == [NAME]
        assert await is_migrated(service.database)

    async def test_the_previous_release_stays_ready_and_can_restart(self, database_url, api):
        assert (await api.get("/readyz")).is_success
        assert await migrate(database_url) == []

    async def test_an_edit_is_rejected(self, database_url):
        with pytest.raises(MigrationError, match=r"partly applied \(its checksum"):
            await apply(database_url, TWO_STEPS.replace("first_table", "other_table"))


async def test_writes_go_on_while_a_step_waits_for_a_long_reader(database_url, sql, api):
    async with open_transaction(database_url, "SELECT FROM runs"):
        migrating = asyncio.create_task(apply(database_url, ADD_COLUMN))
        await blocked_backend(sql, ADD_COLUMN)
        await api.running()
    assert await migrating == [NAME]


async def test_a_step_that_never_gets_its_lock_fails(database_url, monkeypatch):
    monkeypatch.setattr(runner, "MAX_LOCK_ATTEMPTS", 2)
    async with open_transaction(database_url, "SELECT FROM runs"):
        with pytest.raises(MigrationError, match="could not get a lock"):
            await apply(database_url, ADD_COLUMN)


@not_on_citus("autovacuum runs on the workers")
async def test_a_step_cancels_a_long_autovacuum(database_url, sql, monkeypatch):
    monkeypatch.setattr(runner, "MAX_LOCK_ATTEMPTS", 1)
    await sql.execute("""
        CREATE TABLE large
        WITH (autovacuum_vacuum_cost_delay = 100, autovacuum_vacuum_cost_limit = 1)
        AS SELECT generate_series(1, 100000);
        SELECT pg_stat_force_next_flush();
    """)
    is_vacuuming = """
        SELECT true FROM pg_stat_progress_vacuum
        WHERE datname = current_database() AND relid = 'large'::regclass
    """
    try:
        await sql.execute("ALTER SYSTEM SET autovacuum_naptime = 1")
        await sql.execute("SELECT pg_reload_conf()")
        await until(lambda: sql.fetchval(is_vacuuming), timeout_s=60)
    finally:
        await sql.execute("ALTER SYSTEM RESET autovacuum_naptime")
        await sql.execute("SELECT pg_reload_conf()")
    assert await apply(database_url, "ALTER TABLE large ADD note text;") == [NAME]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("-- step: indexes\nSELECT 1;", "`indexes` is not"),
        ("-- step: backfill runs 0\nUPDATE runs SET n = 1 WHERE {batch};", "is not"),
        ("-- step: backfill runs\n-- {batch}\nUPDATE runs SET n = 1;", "WHERE {batch}"),
        ("-- step: index\nCREATE INDEX a ON runs (id);", "CONCURRENTLY"),
        ("-- step: index\nCREATE INDEX CONCURRENTLY ON runs (id);", "name"),
        ("-- step: index\nCREATE INDEX CONCURRENTLY a ON runs (id); DROP INDEX b;", "one CREATE"),
    ],
)
def test_a_malformed_step_is_rejected_before_anything_runs(text, problem):
    with pytest.raises(ValueError, match=f"{NAME}: .*{problem}"):
        Migration.parse(NAME, text)
