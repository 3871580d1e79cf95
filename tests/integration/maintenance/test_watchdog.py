"""A process that freezes with a workspace's lock loses it. No one else is touched."""

import asyncio
from contextlib import asynccontextmanager, nullcontext, suppress
from urllib.parse import urlsplit

import asyncpg
import pytest

from runtally.engine.persistence import lock
from runtally.engine.postgres.connector import APPLICATION_NAME
from runtally.engine.postgres.database import Session
from runtally.features.maintenance.watchdog import free_frozen_locks
from tests.support.databases import not_on_citus, only_on_citus
from tests.support.in_process import in_process_replica
from tests.support.metrics import counter_value
from tests.support.pgbouncer import at_port, pgbouncer
from tests.support.waiting import until

MIB = 2**20
# What the holder does next, and how many more bytes get through, up and down, before it freezes.
FREEZES = {
    "between statements": ("SELECT $1::text", "", 0, 0),
    "sending a statement": ("SELECT length($1::text)", "x" * MIB, MIB // 2, MIB),
    "not reading its reply": (
        "SELECT repeat($1, 30000) FROM generate_series(1, 2000)",
        "x",
        MIB,
        MIB,
    ),
}


@asynccontextmanager
async def freezable(url):
    """A way to the database, and the bytes that it will still pass each way."""
    address, budgets, sockets = urlsplit(url), [float("inf")] * 2, []

    async def pump(source, sink, way):
        with suppress(OSError):
            while data := await source.read(65_536):
                budgets[way] -= len(data)
                if budgets[way] < 0:
                    return
                sink.write(data)

    async def relay(client_reader, client):
        server_reader, server = await asyncio.open_connection(address.hostname, address.port)
        sockets.extend((client, server))
        await asyncio.gather(pump(client_reader, server, 0), pump(server_reader, client, 1))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as listener:
        try:
            yield at_port(url, listener.sockets[0].getsockname()[1]), budgets
        finally:
            for each in sockets:
                each.transport.abort()


@asynccontextmanager
async def holding(url, workspace_id, name=APPLICATION_NAME):
    settings = {"application_name": name}
    holder = await asyncpg.connect(url, server_settings=settings, statement_cache_size=0)
    try:
        await lock(Session(holder), workspace_id)
        await holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield holder
    finally:
        holder.terminate()


async def write_gets_through(api):
    while not (await api.post("/v1/runs", json={"agent": "a"})).is_success:
        pass


needs_local_locks = not_on_citus("the locks are on the workers, where the watchdog does not look")


@needs_local_locks
@pytest.mark.parametrize("way", [nullcontext, pgbouncer])
async def test_a_frozen_holder_is_ended(api, database_url, way):
    with way(database_url) as url:
        async with in_process_replica(api, url, statement_cache=False) as healthy:
            for ended, (query, argument, up, down) in enumerate(FREEZES.values(), 1):
                async with (
                    freezable(url) as (way_in, budgets),
                    holding(way_in, api.workspace_id) as holder,
                ):
                    budgets[:] = up, down
                    stuck = asyncio.create_task(holder.fetch(query, argument))
                    write = asyncio.create_task(write_gets_through(healthy))

                    async def freed(write=write):
                        await free_frozen_locks(healthy.service, silent_s=0.2)
                        return write.done()

                    await until(freed)
                    assert counter_value(healthy.service, "frozen_backends_ended") >= ended
                await asyncio.gather(stuck, return_exceptions=True)


@only_on_citus
@pytest.mark.parametrize("freeze", FREEZES)
async def test_a_citus_worker_times_a_frozen_holder_out(api, database_url, freeze):
    """Wherever the client freezes, the worker sees a coordinator that is idle in a transaction."""
    query, argument, up, down = FREEZES[freeze]
    async with freezable(database_url) as (way_in, budgets):
        holder = await asyncpg.connect(way_in, statement_cache_size=0)
        await lock(Session(holder), api.workspace_id)
        budgets[:] = up, down
        stuck = asyncio.create_task(holder.fetch(query, argument))
        assert (await api.post("/v1/runs", json={"agent": "a"})).status_code == 503
        await asyncio.wait_for(write_gets_through(api), 20)
        holder.terminate()
    await asyncio.gather(stuck, return_exceptions=True)


@needs_local_locks
@pytest.mark.parametrize("holder_is", ["another program", "busy", "prompt", "in no one's way"])
async def test_other_holders_are_left_alone(api, service, database_url, sql, holder_is):
    name = "psql" if holder_is == "another program" else APPLICATION_NAME
    await sql.execute("SELECT pg_advisory_lock(1)")

    async def waits_for(kind):
        return await sql.fetchval(
            "SELECT count(*) FROM pg_stat_activity "
            "WHERE datname = current_database() AND wait_event = $1",
            kind,
        )

    async with holding(database_url, api.workspace_id, name) as holder:
        await holder.execute("SET LOCAL lock_timeout = 0")
        tasks = []
        if holder_is == "busy":
            tasks.append(asyncio.create_task(holder.execute("SELECT pg_advisory_lock(1)")))
            await until(lambda: waits_for("advisory"))
        if holder_is != "in no one's way":
            tasks.append(asyncio.create_task(write_gets_through(api)))
            await until(lambda: waits_for("transactionid"))
        await free_frozen_locks(service, silent_s=60 if holder_is == "prompt" else 0)
        await sql.execute("SELECT pg_advisory_unlock(1)")
        if holder_is == "busy":
            await tasks[0]
        await holder.execute("COMMIT")
        await asyncio.gather(*tasks)
    assert counter_value(service, "frozen_backends_ended") == 0
