"""A PostgreSQL of these tests' own: read-only, full, at its connection limit, and failing over."""

import asyncio
import socket
import subprocess
import tempfile
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg
import httpx
import pytest

from runtally.engine.migrations import MigrationError, migrate
from runtally.server.app import build_app
from runtally.server.embedded.postgres import Postgres
from runtally.server.metrics import Exporter
from tests.support.api import ok, rejected
from tests.support.databases import Databases
from tests.support.in_process import in_process_replica
from tests.support.postgres import Standby, configure, psql, with_ports
from tests.support.waiting import until


@pytest.fixture(scope="module")
def primary(tmp_path_factory):
    server = Postgres(tmp_path_factory.mktemp("primary"))
    server.start()
    yield server
    server.kill()


@pytest.fixture(scope="module")
def databases(primary):
    return Databases(primary.url)


def detail(reply):
    return rejected(reply, 503, "unavailable")["detail"]


async def errors(service, cause):
    """What /metrics counts for a cause."""
    app = build_app(Exporter("token"))
    app.state.service = service
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://x") as client:
        text = (await client.get("/metrics", headers={"Authorization": "Bearer token"})).text
    return float(text.partition(f'database_errors_total{{cause="{cause}"}} ')[2].split()[0])


def logged_causes(caplog):
    return {record.cause for record in caplog.records if hasattr(record, "cause")}


@pytest.mark.parametrize("first", ["read", "write", "probe"])
async def test_a_server_that_turns_read_only_is_left(api, service, primary, first, caplog):
    run = await api.running()
    ok(await api.get("/readyz"))
    requests = {
        "read": lambda: api.get(f"/v1/runs/{run['id']}"),
        "write": lambda: api.command(run, "heartbeat"),
        "probe": lambda: api.get("/readyz"),
    }
    configure(primary, default_transaction_read_only="on")
    try:
        for request in (requests[first], *requests.values()):
            assert "read-only" in detail(await request())
    finally:
        configure(primary, default_transaction_read_only="off")
    for request in requests.values():
        ok(await request())
    assert await errors(service, "read_only") == 4
    assert logged_causes(caplog) == {"read_only"}


@contextmanager
def small_disk():
    with tempfile.TemporaryDirectory() as folder:
        if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder]).returncode:
            pytest.skip("this user cannot mount a tmpfs")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


async def test_a_full_disk_is_named_and_reads_go_on(
    api, service, sql, primary, caplog, monkeypatch
):
    with small_disk() as disk:
        with primary._account.grant_access(disk):
            await sql.execute(f"CREATE TABLESPACE small LOCATION '{disk}'")
        await sql.execute("ALTER TABLE runs SET TABLESPACE small")
        try:
            with suppress(OSError):
                (disk / "filler").write_bytes(bytes(2**21))
            assert "disk is full" in detail(await api.post("/v1/runs", json={"agent": "a"}))
            assert (await api.read("/v1/runs"))["items"] == []
            ok(await api.get("/readyz"))
            # As with the embedded PostgreSQL, the workers' metrics are on the same disk.
            monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(disk))
            assert await errors(service, "disk_full") == 1
            (disk / "filler").unlink()
            await api.create()
        finally:
            await sql.execute("ALTER TABLE runs SET TABLESPACE pg_default")
            await sql.execute("DROP TABLESPACE small")
    assert logged_causes(caplog) == {"disk_full"}


@pytest.fixture
async def limited_url(database_url, sql):
    """For a role that may have one connection."""
    url = urlsplit(database_url)
    role = url.path[1:]
    await sql.execute(f"CREATE ROLE {role} LOGIN PASSWORD 'secret' CONNECTION LIMIT 1")
    await sql.execute(f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {role}")
    return url._replace(netloc=f"{role}:secret@{url.hostname}:{url.port}").geturl()


async def test_at_the_connection_limit_all_work_shares_what_is_open(api, limited_url):
    async with in_process_replica(api, limited_url) as limited:
        await limited.read("/v1/runs")
        reads = [limited.read(path) for path in ("/v1/runs", "/readyz") * 10]
        await asyncio.gather(*reads, *(limited.create() for _ in range(10)))
        assert len((await limited.read("/v1/runs"))["items"]) == 10
        assert await until(lambda: errors(limited.service, "connection_limit"))


async def test_with_no_connection_the_limit_is_named(api, limited_url, caplog, monkeypatch):
    other = await asyncpg.connect(limited_url)
    async with in_process_replica(api, limited_url) as limited:
        with monkeypatch.context() as patch:
            patch.setattr("runtally.engine.postgres.database.CONNECTION_WAIT_S", 1)
            paths = ("/readyz", "/v1/runs", "/v1/events?wait_s=1")
            for reply in await asyncio.gather(*map(limited.get, paths)):
                assert "connection limit" in detail(reply)
        assert logged_causes(caplog) == {"connection_limit"}
        await other.close()
        await limited.create()


async def test_reads_that_queued_for_a_connection_name_the_limit_too(api, limited_url):
    async with in_process_replica(api, limited_url) as limited:
        connections = limited.service.read_pool.connections
        connections.timeout_s = 1
        run = await limited.create()
        async with limited.service.database.writing():
            paths = ["/v1/runs"] * 10 + [f"/v1/runs/{run['id']}"]
            for reply in await asyncio.gather(*map(limited.get, paths)):
                assert "connection limit" in detail(reply)


async def test_spare_connections_are_closed_soon_after_a_burst(service, sql, monkeypatch):
    monkeypatch.setattr("runtally.engine.postgres.pool.SPARE_IDLE_TIMEOUT_S", 0, raising=False)
    async with AsyncExitStack() as burst:
        for _ in range(6):
            await burst.enter_async_context(service.database.reading())
    count = """SELECT count(*) FROM pg_stat_activity
        WHERE application_name = 'runtally' AND datname = current_database()"""
    await until(lambda: sql.fetchval(f"SELECT ({count}) = 2"))


async def test_an_abandoned_statement_is_cancelled_and_its_connection_kept(service, sql):
    async def sleep():
        async with service.database.snapshot() as session:
            await session.script("SELECT pg_sleep(25)")

    sleeper = asyncio.create_task(sleep())
    asleep = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
    pid = await until(lambda: sql.fetchval(asleep))
    sleeper.cancel()
    await until(
        lambda: sql.fetchval("SELECT state = 'idle' FROM pg_stat_activity WHERE pid = $1", pid)
    )


async def test_a_silent_host_is_skipped(api, database_url, primary):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = with_ports(database_url, silent.getsockname()[1], primary.port)
        async with in_process_replica(api, f"{url}?connect_timeout=1") as client:
            await until(lambda: is_ready(client))
            await client.create()


async def is_ready(client):
    return (await client.get("/readyz")).is_success


async def test_the_service_follows_a_promotion(api, database_url, primary, tmp_path):
    standby = Standby(tmp_path / "standby")
    url = with_ports(database_url, standby.port, primary.port)
    try:
        standby.follow(primary)
        psql(standby, "SELECT pg_wal_replay_pause()")  # so that a read from it would miss the run
        assert await migrate(url) == []
        async with in_process_replica(api, url) as client:
            run = await client.running()
            assert (await client.reread(run))["id"] == run["id"]

            primary.kill()
            await client.get("/readyz")  # may meet a connection that has just died
            for path in ("/readyz", f"/v1/runs/{run['id']}"):
                assert "read-only" in detail(await client.get(path))
            with pytest.raises(MigrationError, match=f"{standby.port}: the server is read-only"):
                await migrate(url)

            standby.promote()
            ok(await client.get("/readyz"))
            assert (await client.do(run, "finish", status="completed"))["status"] == "completed"
    finally:
        standby.kill()
        primary.start()
        configure(primary, synchronous_standby_names="")
