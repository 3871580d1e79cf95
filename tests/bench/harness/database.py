"""A database on the benchmark's PostgreSQL, seeded with the sample runs of sample.sql."""

import asyncio
import secrets
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg
import psutil

# runtally's role has timeouts and planner settings that suit requests, not bulk loads.
_SESSION_SETTINGS = {
    "statement_timeout": "0",
    "lock_timeout": "0",
    "enable_seqscan": "on",
    "enable_sort": "on",
    "work_mem": "256MB",
    "application_name": "bench",
}


class Database:
    def __init__(self, server_url, name):
        """Creates a database with its own role, so that no server inherits another's settings."""
        self.name = name
        self._server_url = self._admin_url = server_url
        password = secrets.token_hex(16)
        self.execute(f"CREATE ROLE {name} LOGIN PASSWORD '{password}'")
        self.execute(f"CREATE DATABASE {name} OWNER {name}")
        address = urlsplit(server_url)._replace(path=f"/{name}")
        self._admin_url = address.geturl()
        self.url = f"postgresql://{name}:{password}@{address.hostname}:{address.port}/{name}"

    def drop(self):
        self._admin_url = self._server_url
        self.execute(f"DROP DATABASE {self.name} WITH (FORCE)")

    def execute(self, script):
        self._run(script, None)

    def value(self, query):
        return self._run(None, query)[0][0]

    def seed(self, numbers, *files, live=False):
        """Runs the SQL files that insert the sample runs with these numbers."""
        self.execute(_sample(numbers, live) + "".join(map(_read, files)))

    def select(self, numbers, query, live=False):
        """Returns the first column of a query on the `sample` view."""
        return [str(row[0]) for row in self._run(_sample(numbers, live), query)]

    def is_busy(self):
        return self.value(
            "SELECT count(*) > 0 FROM pg_stat_activity "
            f"WHERE usename = '{self.name}' AND state <> 'idle'"
        )

    def cpu_s(self):
        """Returns the CPU time of the whole PostgreSQL server so far."""
        checkpointer = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'"
        postmaster = psutil.Process(self.value(checkpointer)).parent()
        return cpu_s([postmaster, *postmaster.children()])

    def _run(self, script, query):
        async def run():
            connection = await asyncpg.connect(self._admin_url, server_settings=_SESSION_SETTINGS)
            try:
                if script:
                    await connection.execute(script)
                return query and await connection.fetch(query)
            finally:
                await connection.close()

        return asyncio.run(run())


def cpu_s(processes):
    """Returns the CPU time of processes, and of their children that have exited."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def _sample(numbers, live):
    settings = f'SET bench.first = {numbers.start}; SET bench."end" = {numbers.stop};'
    return f"{settings} SET bench.live = {live};" + _read("sample.sql")


def _read(name):
    return Path(__file__).with_name(name).read_text()
