"""Times `runtally verify` on many nearly empty workspaces. From the repository's root:

python -m tests.bench.verify_scale [WORKSPACES]

It starts an embedded PostgreSQL. Each workspace has a key, and one run with a charge. The time is
that of the whole command, including its start.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

import asyncpg
import httpx

from runtally.engine.migrations import migrate
from runtally.features.workspaces.operator import create_workspace
from runtally.server.app import build_app
from runtally.server.embedded import embedded_database
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.support.api import Api
from tests.support.credits import charge
from tests.support.serving import runtally

REPEATS = 3


async def seed(url, workspaces):
    await migrate(url)
    app = build_app()
    async with open_service(Settings(url)) as app.state.service:
        for number in range(workspaces):
            credentials = await create_workspace(app.state.service, f"workspace-{number}")
            transport = httpx.ASGITransport(app)
            async with Api(*credentials, transport=transport, base_url="http://runtally") as api:
                await charge(api, await api.running(), 1)
    sql = await asyncpg.connect(url)
    await sql.execute("VACUUM ANALYZE")
    await sql.close()


def verify_s(url, workspaces):
    started = time.perf_counter()
    printed = runtally("verify", database_url=url)
    assert printed.count("every total adds up") == workspaces
    return time.perf_counter() - started


def main():
    workspaces = int(sys.argv[1]) if sys.argv[1:] else 2_000
    with tempfile.TemporaryDirectory() as folder, embedded_database(Path(folder)) as url:
        asyncio.run(seed(url, workspaces))
        seconds = statistics.median(verify_s(url, workspaces) for _ in range(REPEATS))
    print(f"{workspaces:,} workspaces: {seconds:.1f} s (median of {REPEATS})")


if __name__ == "__main__":
    main()
