"""Times the reaper with many workspaces, large runs, large trees, stalls and clock steps.

Each scenario gets a new database and a server with two worker processes, all on loopback. From the
repository's root:

python -m tests.bench.reaper [SCENARIO ...]
"""

import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import asyncpg
import psutil

from runtally.contract.commands import CreateRun, FirstStatus
from runtally.features.runs import commands
from runtally.features.workspaces.operator import create_workspace
from runtally.server.embedded import embedded_servers
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.support.databases import Clock, Databases
from tests.support.replicas import Cluster, Replica
from tests.support.runs import LARGEST_PROGRESS, create_many
from tests.support.uploads import upload

TIMEOUT_S = 90
LIVE = "SELECT count(*) FROM runs WHERE ended_at IS NULL"
NO_STOP_REQUEST = f"{LIVE} AND stop IS NULL"


async def seconds_until_zero(sql, query, started=None):
    started = started or time.monotonic()
    while (remaining := await sql.fetchval(query)) and time.monotonic() - started < TIMEOUT_S:
        await asyncio.sleep(0.25)
    return f"NEVER ({remaining} left)" if remaining else f"{time.monotonic() - started:.1f} s"


async def median_ms(requests):
    times = []
    for request in requests:
        started = time.monotonic()
        await request
        times.append(time.monotonic() - started)
    return f"{statistics.median(times) * 1_000:.1f} ms"


def peak_mib(replica):
    """Returns the largest peak resident size among the replica's processes."""
    processes = psutil.Process(replica.process.pid).children(recursive=True)
    lines = (Path(f"/proc/{each.pid}/status").read_text().split("VmHWM:")[1] for each in processes)
    return max(int(line.split()[0]) for line in lines) // 1_024


async def create_one_run_per_workspace(url, workspaces, timeout_s):
    body = CreateRun(agent="a", status=FirstStatus.RUNNING, heartbeat_timeout_s=timeout_s)
    async with open_service(Settings(url)) as service:
        for _ in range(workspaces):
            workspace_id, _ = await create_workspace(service, "many")
            await service.writer.submit(workspace_id, commands.create(body))


async def workspaces(env):
    await create_one_run_per_workspace(env.url, 2_000, 3_600)
    await env.clock.advance(3_600)
    yield "2,000 workspaces due at once, all ended", await seconds_until_zero(env.sql, LIVE)


async def restart(env):
    env.replica.kill()
    await create_one_run_per_workspace(env.url, 1_000, 2)
    env.replica.start()
    yield "1,000 after a restart, timeout 2 s, all ended", await seconds_until_zero(env.sql, LIVE)


async def large_runs(env):
    for run_id in await create_many(env.api, 200, heartbeat_timeout_s=3_600):
        await env.api.do({"id": run_id}, "heartbeat", tool_progress=LARGEST_PROGRESS)
    before = peak_mib(env.replica)
    await env.clock.advance(3_600)
    yield "200 runs of 1 MB, all ended", await seconds_until_zero(env.sql, LIVE)
    yield "  a worker's peak memory", f"{before} to {peak_mib(env.replica)} MiB"


async def large_tree(env):
    for size in (200, 20_000):
        root = await env.api.running(heartbeat_timeout_s=None)
        ids = await create_many(env.api, size, parent_run_id=root["id"], heartbeat_timeout_s=None)
        started = time.monotonic()
        reply = await env.api.command(root, "cancel")
        yield (
            f"Cancel with {size:,} children",
            f"{time.monotonic() - started:.2f} s ({reply.status_code})",
        )
        yield "  all asked to stop", await seconds_until_zero(env.sql, NO_STOP_REQUEST, started)
        finishes = (env.api.command({"id": id_}, "finish", status="cancelled") for id_ in ids[:30])
        yield "  one child's finish", await median_ms(finishes)
    yield "  all ended", await seconds_until_zero(env.sql, LIVE, started)


async def stalls(env):
    async def stall_repeatedly():
        holder = await asyncpg.connect(env.url)
        try:
            while True:
                async with holder.transaction():
                    await holder.execute("SELECT FROM workspaces FOR UPDATE")
                    heartbeat = asyncio.create_task(env.api.do(alive, "heartbeat"))
                    await asyncio.sleep(1.2)
                assert (await heartbeat)["status"] == "running"
                await asyncio.sleep(1.8)
        finally:
            await holder.close()

    alive = await env.api.running(heartbeat_timeout_s=5)
    await env.api.running(heartbeat_timeout_s=5, name="dead")
    stalling = asyncio.create_task(stall_repeatedly())
    ended = await seconds_until_zero(env.sql, f"{LIVE} AND name = 'dead'")
    stalling.cancel()
    with suppress(asyncio.CancelledError):
        await stalling
    yield "A 1.2 s stall every 3 s, timeout 5 s, ended", ended


async def clock_step(env):
    await env.api.running(heartbeat_timeout_s=3)
    await env.clock.advance(86_400, outage=True)
    await asyncio.sleep(11)
    run = await env.api.running(heartbeat_timeout_s=3)
    await env.api.command(run, "holds", id="h", role="executor", credits=1, ttl_s=3)
    await asyncio.sleep(1)
    await env.clock.advance(-86_400, outage=True)
    started = time.monotonic()
    started_at = datetime.fromisoformat(
        (await env.api.running(heartbeat_timeout_s=3))["started_at"]
    )
    error_s = (started_at - datetime.now(UTC)).total_seconds()
    yield "A day ahead for 12 s: a new run's time is off by", f"{abs(error_s):.1f} s"
    yield "  timeout 3 s, all ended", await seconds_until_zero(env.sql, LIVE, started)
    holds = "SELECT count(*) FROM holds WHERE closed_at IS NULL"
    yield "  hold of 3 s closed", await seconds_until_zero(env.sql, holds, started)


async def shards(env):
    for first in range(0, 2_000, 100):
        labels = range(first, first + 100)
        took = await median_ms(upload(env.api, "p", key=1, shard=n, shards=2_000) for n in labels)
        if first in (0, 1_900):
            yield f"One upload of shards {first + 1:,} to {first + 100:,}", took


SCENARIOS = [workspaces, restart, large_runs, large_tree, stalls, clock_step, shards]


@asynccontextmanager
async def environment(databases):
    url = await databases.migrated()
    sql = await asyncpg.connect(url)
    try:
        with tempfile.TemporaryFile() as log, Replica(url, workers=2, log=log) as replica:
            async with Cluster(url, [replica]).clients()[0] as api:
                yield SimpleNamespace(url=url, sql=sql, clock=Clock(sql), replica=replica, api=api)
    finally:
        await sql.close()


async def main(databases, names):
    for scenario in SCENARIOS:
        if not names or scenario.__name__ in names:
            async with environment(databases) as env:
                async for label, figure in scenario(env):
                    print(f"{label:<52}{figure}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, embedded_servers(Path(folder)) as servers:
        asyncio.run(main(Databases(servers.database_url), sys.argv[1:]))
