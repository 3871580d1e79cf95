"""Migration steps that update a table in batches."""

import asyncio

import pytest

from runtally.engine.migrations import MigrationError
from tests.support.databases import not_on_citus
from tests.support.migrations import (
    NAME,
    apply,
    blocked_backend,
    killed_migrator,
    open_transaction,
)
from tests.support.pgbouncer import pgbouncer
from tests.support.waiting import until

# Not idempotent, so a row that is processed twice shows.
COUNT_VISITS = """
-- step: backfill {table} 2
UPDATE {table} SET visits = visits + 1 WHERE {{batch}};
"""
ON_RUNS = COUNT_VISITS.format(table="runs")
LOCK_WORKSPACE = "SELECT FROM workspaces WHERE workspace_id = $1 FOR NO KEY UPDATE"


@pytest.fixture
async def workspaces(connect):
    """Clients of workspaces with 4, 0 and 5 runs, in the order in which a backfill visits them."""
    clients = sorted([await connect() for _ in range(3)], key=lambda api: api.workspace_id)
    for api, runs in zip(clients, (4, 0, 5), strict=True):
        for number in range(runs):
            await api.running(agent=f"agent {number % 3}")
    return clients


async def add_visits(sql, table="runs"):
    await sql.execute(f"ALTER TABLE {table} ADD visits integer NOT NULL DEFAULT 0")


async def visits(sql, table="runs"):
    return [row["visits"] for row in await sql.fetch(f"SELECT * FROM {table} ORDER BY 1, 2")]


# Their primary keys have, after workspace_id: nothing, a uuid, a number, and several columns.
@pytest.mark.parametrize("table", ["workspaces", "runs", "events", "run_counts"])
async def test_concurrent_migrators_process_each_row_once(database_url, sql, workspaces, table):
    await add_visits(sql, table)
    text = COUNT_VISITS.format(table=table)
    applied = await asyncio.gather(*(apply(database_url, text) for _ in range(3)))
    assert sorted(applied) == [[], [], [NAME]]
    assert set(await visits(sql, table)) == {1}


async def test_a_killed_backfill_resumes_after_its_last_batch(database_url, sql, workspaces):
    await add_visits(sql)
    eighth = await sql.fetchrow("SELECT workspace_id, id FROM runs ORDER BY 1, 2 OFFSET 7")
    lock_run = "SELECT FROM runs WHERE workspace_id = $1 AND id = $2 FOR UPDATE"

    async def three_batches_are_done():
        return await visits(sql) == [1] * 6 + [0] * 3

    async with open_transaction(database_url, lock_run, *eighth):
        with killed_migrator(database_url, ON_RUNS):
            await until(three_batches_are_done)
            await workspaces[0].do((await workspaces[0].paginate("/v1/runs"))[0], "heartbeat")
    assert await apply(database_url, ON_RUNS) == [NAME]
    assert await visits(sql) == [1] * 9


@not_on_citus("the wait for a row's lock is on a worker")
async def test_a_writer_cannot_overwrite_a_batch_with_what_it_read(database_url, sql, workspaces):
    await add_visits(sql)
    workspace_id = workspaces[0].workspace_id
    async with open_transaction(database_url, LOCK_WORKSPACE, workspace_id) as writer:
        migrating = asyncio.create_task(apply(database_url, ON_RUNS))
        await blocked_backend(sql, "FROM workspaces")
        await writer.execute("UPDATE runs SET visits = 0 WHERE workspace_id = $1", workspace_id)
    assert await migrating == [NAME]
    assert await visits(sql) == [1] * 9


async def test_one_migration_adds_fills_and_indexes_a_column(database_url, sql, workspaces):
    text = """
        ALTER TABLE runs ADD label text;
        -- step: backfill runs
        UPDATE runs SET label = agents.name || ':done' FROM agents
        WHERE {batch} AND agents.workspace_id = runs.workspace_id AND agents.id = agent_id;
        -- step: backfill holds
        DELETE FROM holds WHERE {batch};
        -- step: index
        CREATE INDEX CONCURRENTLY runs_by_label ON runs (workspace_id, label);
    """
    assert await apply(database_url, text) == [NAME]
    assert await sql.fetchval("SELECT count(*) FROM runs WHERE label = agent_name || ':done'") == 9


async def test_a_backfill_works_through_pgbouncer(database_url, sql, workspaces):
    await add_visits(sql)
    with pgbouncer(database_url, pool_size=2) as url:
        await asyncio.gather(*(apply(url, ON_RUNS) for _ in range(3)))
    assert await visits(sql) == [1] * 9


async def test_a_table_without_workspaces_is_rejected(database_url):
    with pytest.raises(MigrationError, match="does not start with workspace_id"):
        await apply(database_url, COUNT_VISITS.format(table="liveness"))
