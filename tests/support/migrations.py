"""Applies a test's own migration after the real ones, in this process or in a killable one."""

import asyncio
import sys
from contextlib import asynccontextmanager, contextmanager
from subprocess import Popen

import asyncpg

from runtally.engine.migrations import Migration, known_migrations, migrate
from tests.support.paths import ROOT
from tests.support.waiting import until

NAME = "9999_test"


async def apply(url, text):
    return await migrate(url, migrations=[*known_migrations(), Migration.parse(NAME, text)])


@contextmanager
def killed_migrator(url, text):
    """Applies the migration in a child process, which gets SIGKILL at the end of the `with`."""
    with Popen([sys.executable, "-m", __name__, url, text], cwd=ROOT) as process:
        try:
            yield
        finally:
            process.kill()


@asynccontextmanager
async def open_transaction(url, statement, *arguments, isolation="read_committed"):
    """Holds the locks that a statement takes, and commits at the end of the `with`."""
    connection = await asyncpg.connect(url)
    try:
        async with connection.transaction(isolation=isolation):
            await connection.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            await connection.execute(statement, *arguments)
            yield connection
    finally:
        await connection.close()


def old_snapshot(url):
    """Keeps a concurrent index build from finishing, as a dump does."""
    return open_transaction(url, "SELECT FROM pg_class", isolation="repeatable_read")


async def blocked_backend(sql, statement, for_s=0):
    """Waits until a statement that contains this text waits for a lock. Returns its process id."""
    query = """
        SELECT pid FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock' AND strpos(query, $1) > 0
          AND clock_timestamp() - query_start > make_interval(secs => $2)
    """
    return await until(lambda: sql.fetchval(query, statement, for_s))


if __name__ == "__main__":
    asyncio.run(apply(*sys.argv[1:]))
