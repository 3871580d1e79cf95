"""Fixtures on a real PostgreSQL and Redis."""

import os
from contextlib import AsyncExitStack

import asyncpg
import httpx
import pytest

from runtally.engine.admission import arrival_queue
from runtally.features.runs.reaper import Reaper
from runtally.features.traces.settler import Settler
from runtally.features.workspaces.operator import create_workspace
from runtally.models.plans import Plans
from runtally.server.app import build_app
from runtally.server.embedded import embedded_servers
from runtally.server.request_log import RequestLogger
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.support.api import Api, ok
from tests.support.databases import CITUS_WORKERS, CitusDatabases, Clock, Databases
from tests.support.replicas import Cluster, Replica, run_in_thread
from tests.support.webhooks import Receiver

pytest_plugins = [
    f"tests.support.{name}" for name in ("clients", "query_costs", "skips", "snapshot_guard")
]


@pytest.fixture(scope="session")
def servers(tmp_path_factory):
    with embedded_servers(tmp_path_factory.mktemp("servers")) as started:
        yield started


@pytest.fixture(scope="session")
def databases(servers):
    """Uses the embedded PostgreSQL, or one named in the environment: docs/internals/scaling.md."""
    url = os.environ.get("RUNTALLY_TEST_DATABASE_URL", servers.database_url)
    factory = CitusDatabases(url, CITUS_WORKERS.split(",")) if CITUS_WORKERS else Databases(url)
    yield factory
    if url != servers.database_url:
        run_in_thread(factory.drop_all())


@pytest.fixture
def database_url(databases):
    url = run_in_thread(databases.migrated())
    yield url
    run_in_thread(databases.drop(url))


@pytest.fixture
async def sql(database_url):
    """A direct database connection, to inspect rows or inject faults."""
    connection = await asyncpg.connect(database_url)
    yield connection
    await connection.close()


@pytest.fixture
def clock(sql):
    return Clock(sql)


@pytest.fixture
def plans():
    """Override this fixture to test with other workspace plans."""
    return Plans()


@pytest.fixture
async def service(database_url, servers, plans):
    """The service in this process, without its background loops."""
    async with open_service(Settings(database_url, servers.redis_url, plans=plans)) as instance:
        yield instance


@pytest.fixture(scope="session")
def shared_app():
    """Building the routes takes longer than most tests do, so each process does it once."""
    return build_app()


@pytest.fixture
async def connect(service, shared_app):
    """Creates clients of `service`: for a new workspace, or for `like`'s with another scope."""
    shared_app.state.service = service
    # Its only other state is what it has logged lately, which would suppress this test's lines.
    shared_app.state.middleware._logger = RequestLogger(log_all=False)

    async with AsyncExitStack() as stack:

        async def make(like=None, scope="admin", plan=None):
            if like is None:
                workspace_id, api_key = await create_workspace(service, "test", plan)
            else:
                key = ok(await like.post("/v1/keys", json={"name": scope, "scope": scope}), 201)
                workspace_id, api_key = like.workspace_id, key["api_key"]
            transport = httpx.ASGITransport(shared_app)
            client = Api(workspace_id, api_key, transport=transport, base_url="http://runtally")
            return await stack.enter_async_context(client)

        yield make


@pytest.fixture
async def api(connect):
    return await connect()


@pytest.fixture
def no_shedding(monkeypatch):
    """For a large burst of requests, whose tail would be shed if this process paused amid it."""
    for name in "MIN_OBSERVED_WAIT_S", "MAX_WAIT_S":
        monkeypatch.setattr(arrival_queue, name, 60)


@pytest.fixture
def reap(service, clock):
    """Advances the clock, and runs one pass of the reaper."""
    reaper = Reaper(service)

    async def run(seconds, *, outage=False):
        await clock.advance(seconds, outage=outage)
        await reaper.run_pass()
        await reaper.join()

    return run


@pytest.fixture
def settle(service, clock):
    """Advances the clock, and runs one pass of the reaper and one of the settler."""
    reaper, settler = Reaper(service), Settler(service)

    async def run(seconds=10.1, *, outage=False):
        await clock.advance(seconds, outage=outage)
        await reaper.run_pass()
        await settler.run_pass(reaper.liveness)
        await reaper.join()
        await settler.join()

    return run


@pytest.fixture(scope="session")
def sink_url():
    """For webhooks whose messages no test reads. It outlives `cluster`, which may still send."""
    with Receiver() as receiver:
        yield receiver.url


@pytest.fixture(scope="session")
def cluster(databases, servers, sink_url):
    """Two replicas on one database. The first has two worker processes."""
    url = run_in_thread(databases.migrated())
    with Replica(url, servers.redis_url, 2) as first, Replica(url, servers.redis_url) as second:
        yield Cluster(url, [first, second])


@pytest.fixture
def receiver():
    with Receiver() as started:
        yield started


@pytest.fixture
async def pair(cluster):
    """Two clients for one new workspace, one for each replica of `cluster`."""
    first, second = cluster.clients()
    async with first, second:
        yield first, second


@pytest.fixture
async def shared_api(cluster):
    """A client for a new workspace on `cluster`. Faster than `api`, which creates a database."""
    async with cluster.clients()[1] as client:
        yield client
