"""A run is not ended for heartbeats that it missed because of an outage or a stall."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urlsplit

import asyncpg
import pytest

from runtally.contract.commands import CreateRun
from runtally.contract.errors import Unavailable
from runtally.engine import write_queue, writer
from runtally.features.runs import commands
from runtally.features.workspaces import key_cache
from tests.support.api import rejected
from tests.support.runs import cause_of


@asynccontextmanager
async def connections_blocked(databases, database_url):
    name = urlsplit(database_url).path.lstrip("/")
    server = await asyncpg.connect(databases.server_url)
    try:
        await server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        await server.execute(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity "
            "WHERE datname = $1 AND application_name = 'runtally'",
            name,
        )
        yield
    finally:
        await server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        await server.close()


async def test_a_brief_restart_of_every_replica_is_an_outage(api, reap, clock):
    await clock.advance(0)
    run = await api.running(heartbeat_timeout_s=2)
    await reap(2.5, outage=True)
    assert await cause_of(api, run) is None
    await reap(2.5)
    assert await cause_of(api, run) == "heartbeat_lost"


async def test_a_brief_loss_of_the_database_is_an_outage(api, reap, databases, database_url):
    await reap(0)
    run = await api.running(heartbeat_timeout_s=2)
    async with connections_blocked(databases, database_url):
        with pytest.raises(Unavailable):
            await reap(0)
    await reap(2.5, outage=True)
    assert await cause_of(api, run) is None
    await reap(2.5)
    assert await cause_of(api, run) == "heartbeat_lost"


async def test_a_heartbeat_succeeds_while_reads_hold_every_read_connection(
    service, connect, monkeypatch
):
    monkeypatch.setattr(key_cache, "CACHE_TTL_S", 0)
    api = await connect()
    run = await api.running()
    async with AsyncExitStack() as slow_reads:
        for _ in range(8):
            await slow_reads.enter_async_context(service.database.reading())
        assert await api.do(run, "heartbeat") == {"status": "running", "stop": False}


async def test_a_key_that_cannot_be_checked_in_time_stalls_its_workspace(
    service, connect, sql, monkeypatch
):
    monkeypatch.setattr(key_cache, "CACHE_TTL_S", 0)
    api = await connect()
    run = await api.running()
    service.writer.take_stalled()
    monkeypatch.setattr(key_cache, "LOOKUP_TIMEOUT_S", 0.05)
    async with sql.transaction():
        await sql.execute("LOCK api_keys")
        rejected(await api.command(run, "heartbeat"), 503, "unavailable")
    assert service.writer.take_stalled() == {api.workspace_id}


async def test_a_long_queue_of_quick_commits_is_a_stall(service, api, monkeypatch):
    monkeypatch.setattr(write_queue, "MAX_COMMANDS_PER_COMMIT", 1)
    monkeypatch.setattr(write_queue, "STALL_S", 0.2)
    waiting = [
        asyncio.ensure_future(
            service.writer.submit(api.workspace_id, commands.create(CreateRun(agent="a")))
        )
        for _ in range(writer.MAX_QUEUED_SINGLES)
    ]
    await asyncio.sleep(0.3)
    assert not waiting[-1].done()
    assert service.writer.take_stalled() == {api.workspace_id}
    monkeypatch.undo()
    await asyncio.gather(*waiting)
