"""Migration steps that build an index concurrently."""

import asyncio

import pytest

from runtally.engine.migrations import MigrationError, index_build
from tests.support.databases import not_on_citus
from tests.support.migrations import (
    NAME,
    apply,
    blocked_backend,
    killed_migrator,
    old_snapshot,
    open_transaction,
)
from tests.support.pgbouncer import pgbouncer

BUILD = "CREATE UNIQUE INDEX CONCURRENTLY runs_by_name"
MIGRATION = f"-- step: index\n{BUILD} ON runs (workspace_id, name);"
MIGRATION_LOCK = "SELECT pg_advisory_xact_lock(hashtext('runtally migrations'))"


async def index_of(sql):
    """Returns the index's oid, and whether it is valid."""
    query = (
        "SELECT indexrelid, indisvalid FROM pg_index WHERE indexrelid = 'runs_by_name'::regclass"
    )
    return tuple(await sql.fetchrow(query))


async def set_on_role(sql, setting):
    database = await sql.fetchval("SELECT current_database()")
    await sql.execute(f"ALTER ROLE SESSION_USER IN DATABASE {database} SET {setting}")


async def test_writes_go_on_during_a_build(database_url, sql, api):
    async with old_snapshot(database_url):
        migrating = asyncio.create_task(apply(database_url, MIGRATION))
        await blocked_backend(sql, BUILD)
        await api.do(await api.running(), "finish", status="completed")
        assert not migrating.done()
    assert await migrating == [NAME]
    assert (await index_of(sql))[1]


async def test_a_build_outlasts_the_roles_timeouts(database_url, sql):
    await set_on_role(sql, "statement_timeout = '1s'")
    await set_on_role(sql, "lock_timeout = '100ms'")
    async with old_snapshot(database_url):
        migrating = asyncio.create_task(apply(database_url, MIGRATION))
        await blocked_backend(sql, BUILD, for_s=1.5)
    assert await migrating == [NAME]


async def test_other_migrators_wait_for_a_build_without_a_deadlock(database_url, sql):
    async with old_snapshot(database_url):
        migrators = asyncio.gather(*(apply(database_url, MIGRATION) for _ in range(3)))
        await blocked_backend(sql, BUILD, for_s=index_build.CLAIM_TTL_S + 0.5)
        oid, _ = await index_of(sql)
        # The first release's migrator blocks on the lock with a snapshot open, so it must be free.
        async with open_transaction(database_url, MIGRATION_LOCK):
            pass
    assert sorted(await migrators) == [[], [], [NAME]]
    assert await index_of(sql) == (oid, True)


async def test_the_build_of_a_killed_migrator_is_awaited_and_kept(database_url, sql):
    async with old_snapshot(database_url):
        with killed_migrator(database_url, MIGRATION):
            await blocked_backend(sql, BUILD)
        oid, _ = await index_of(sql)
        migrating = asyncio.create_task(apply(database_url, MIGRATION))
        await blocked_backend(sql, BUILD, for_s=index_build.CLAIM_TTL_S + 0.5)
    assert await migrating == [NAME]
    assert await index_of(sql) == (oid, True)


async def test_an_invalid_index_left_by_a_crash_is_rebuilt(database_url, sql):
    async with old_snapshot(database_url):
        with killed_migrator(database_url, MIGRATION):
            pid = await blocked_backend(sql, BUILD)
        assert await sql.fetchval("SELECT pg_terminate_backend($1::int, 20000)", pid)
    assert not (await index_of(sql))[1]
    assert await apply(database_url, MIGRATION) == [NAME]
    assert (await index_of(sql))[1]


async def test_a_build_that_fails_on_the_data_resumes_once_that_is_fixed(database_url, sql, api):
    for _ in range(2):
        await api.create(name="twin")
    with pytest.raises(MigrationError, match="could not create unique index"):
        await apply(database_url, MIGRATION)
    await sql.execute("UPDATE runs SET name = id")
    assert await apply(database_url, MIGRATION) == [NAME]
    assert (await index_of(sql))[1]


async def test_another_index_of_the_same_name_is_not_taken_for_the_new_one(database_url):
    with pytest.raises(MigrationError, match="runs_by_agent, but that name is taken"):
        await apply(database_url, MIGRATION.replace("runs_by_name", "runs_by_agent"))


@not_on_citus("PgBouncer is tested with a single server")
class TestThroughPgBouncer:
    async def test_a_build_needs_one_connection_and_leaves_its_settings_alone(self, database_url):
        with pgbouncer(database_url, pool_size=1) as url:
            applied = await asyncio.gather(*(apply(url, MIGRATION) for _ in range(2)))
            assert sorted(applied) == [[], [NAME]]
            async with open_transaction(url, "SELECT") as pooled:
                assert await pooled.fetchval("SHOW statement_timeout") == "30s"

    async def test_a_build_that_times_out_says_to_connect_directly(self, database_url, sql):
        await set_on_role(sql, "statement_timeout = '1s'")
        with pgbouncer(database_url) as url:
            async with old_snapshot(database_url):
                with pytest.raises(MigrationError, match="names PostgreSQL itself"):
                    await apply(url, MIGRATION)
        assert await apply(database_url, MIGRATION) == [NAME]
