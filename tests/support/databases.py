"""Per-test databases, cloned from a migrated template, and a clock that tests can move."""

import asyncio
import os
from urllib.parse import urlsplit
from uuid import uuid4

import asyncpg
import pytest

from runtally.engine.migrations import migrate

CITUS_WORKERS = os.environ.get("RUNTALLY_TEST_CITUS_WORKERS")
only_on_citus = pytest.mark.skipif(
    not CITUS_WORKERS, reason="needs Citus: see docs/internals/scaling.md"
)


def not_on_citus(why):
    return pytest.mark.skipif(bool(CITUS_WORKERS), reason=f"on Citus, {why}")


class Databases:
    def __init__(self, server_url):
        self.server_url = server_url
        self.node_urls = [server_url]
        self.template = None
        self._names = set()

    async def empty(self, template="template0"):
        """Creates a database, and returns its URL."""
        name = f"test_{uuid4().hex}"
        await self._execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        self._names.add(name)
        return urlsplit(self.server_url)._replace(path=f"/{name}").geturl()

    async def migrated(self):
        if self.template is None:
            url = await self.empty()
            await self._make_template(url)
            self.template = _name(url)
        url = await self.empty(self.template)
        await migrate(url)  # a role's settings are not cloned
        return url

    async def drop(self, url):
        await self._execute(f"DROP DATABASE {_name(url)} WITH (FORCE)")
        self._names.discard(_name(url))

    async def drop_all(self):
        for name in list(self._names):
            await self.drop(name)

    async def _make_template(self, url):
        await migrate(url)

    async def _execute(self, text):
        await asyncio.gather(*(_execute(url, text) for url in self.node_urls))


class CitusDatabases(Databases):
    """Creates each database on a Citus coordinator and on its workers, given as HOST:PORT."""

    def __init__(self, server_url, workers):
        super().__init__(server_url)
        server = urlsplit(server_url)
        user, at, _ = server.netloc.rpartition("@")
        self.node_urls += [server._replace(netloc=user + at + each).geturl() for each in workers]

    def on_each_node(self, url):
        """Returns the database's URL on each node, starting with the coordinator."""
        return [
            urlsplit(node)._replace(path=urlsplit(url).path).geturl() for node in self.node_urls
        ]

    async def install_citus(self, url):
        nodes = self.on_each_node(url)
        await asyncio.gather(*(_execute(node, "CREATE EXTENSION citus") for node in nodes))
        for number, node in enumerate(map(urlsplit, nodes)):
            function = "citus_add_node" if number else "citus_set_coordinator_host"
            await _execute(url, f"SELECT {function}('{node.hostname}', {node.port})")

    async def _make_template(self, url):
        await self.install_citus(url)
        await migrate(url, distribute=True)
        # Citus keeps its own connections open, and a database in use cannot be cloned.
        await self._execute(f"ALTER DATABASE {_name(url)} ALLOW_CONNECTIONS false")
        await self._execute(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{_name(url)}'"
        )


async def _execute(url, text):
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(text)
    finally:
        await connection.close()


def _name(url):
    return urlsplit(url).path.lstrip("/")


class Clock:
    """Moves the database's clock, which all timestamps and deadlines use."""

    def __init__(self, sql):
        self._sql = sql
        self._ahead_s = 0
        self._base = "clock_timestamp()"

    async def freeze(self):
        """Stops the clock, so that only `advance` moves it, however slow the machine is."""
        self._base = f"timestamptz '{await self._sql.fetchval('SELECT clock_timestamp()')}'"
        await self.advance(0)

    async def advance(self, seconds, *, outage=False):
        """Moves the clock. With `outage`, the time passes as if every replica were down."""
        self._ahead_s += seconds
        async with self._sql.transaction():
            await self._sql.execute(
                "CREATE OR REPLACE FUNCTION runtally_now() RETURNS timestamptz LANGUAGE sql "
                f"AS $$ SELECT {self._base} + interval '{self._ahead_s} s' $$"
            )
            if not outage:
                # Unless it keeps `announced_by` current, this looks like an older release's pass.
                await self._sql.execute(
                    "UPDATE liveness SET alive_at = runtally_now(), announced_by = "
                    "CASE WHEN xmin = announced_by THEN pg_current_xact_id()::xid END"
                )
