"""Distributing a database. This whole folder also runs on Citus: docs/internals/scaling.md."""

import asyncpg
import pytest

from runtally.engine.migrations import MigrationError, known_migrations, migrate
from tests.support.credits import charge, differences
from tests.support.databases import only_on_citus
from tests.support.migrations import NAME, apply
from tests.support.replicas import run_in_thread

SHARED_TABLES = ["liveness", "migration_progress", "schema_migrations"]
LOCAL_TABLES = """
    SELECT array_agg(tablename ORDER BY tablename) FROM pg_tables WHERE schemaname = 'public'
    AND tablename::text::regclass NOT IN (SELECT logicalrelid FROM pg_dist_partition)
"""


async def test_distributing_without_the_extension_says_what_to_do(databases):
    with pytest.raises(MigrationError, match="CREATE EXTENSION citus"):
        await migrate(await databases.empty(), distribute=True)


@only_on_citus
async def test_a_later_migrations_table_is_distributed_too(database_url, sql):
    table = "CREATE TABLE notes (workspace_id uuid PRIMARY KEY REFERENCES workspaces, sum total)"
    assert await apply(database_url, f"{table}; ALTER TABLE runs ADD note text;") == [NAME]
    assert await sql.fetchval(LOCAL_TABLES) == SHARED_TABLES
    assert await sql.fetchval("SELECT count(DISTINCT colocationid) FROM pg_dist_partition") == 1


@only_on_citus
async def test_a_database_distributed_at_the_first_version_upgrades(databases):
    url = await databases.empty()
    await databases.install_citus(url)
    first, *later = known_migrations()
    await migrate(url, distribute=True, migrations=[first])
    assert await migrate(url) == [each.name for each in later]


@only_on_citus
async def test_reads_of_the_catalog_are_not_slowed_by_hiding_shards(sql):
    assert "shard" not in await sql.fetchval("EXPLAIN (FORMAT JSON) SELECT FROM pg_class")


@only_on_citus
class TestADatabaseInUse:
    @pytest.fixture
    def database_url(self, databases):
        url = run_in_thread(databases.empty())
        run_in_thread(migrate(url))
        yield url
        run_in_thread(databases.drop(url))

    async def test_it_keeps_its_rows(self, databases, database_url, api, service):
        run = await api.running()
        await charge(api, run, 7)
        before = await api.reread(run)

        await databases.install_citus(database_url)
        await migrate(database_url, distribute=True)

        coordinator = await asyncpg.connect(database_url)
        assert await coordinator.fetchval(LOCAL_TABLES) == SHARED_TABLES
        assert await coordinator.fetchval("SELECT pg_relation_size('runs')") == 0
        await coordinator.execute(  # as a restart would, for the role's new settings
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND application_name = 'runtally'"
        )
        await coordinator.close()
        assert await api.reread(run) == before
        await charge(api, run, 1)
        assert await differences(service, api) == []
