"""Times GET /v1/stats over a month of 200,000 runs. From the repository's root:

python -m tests.bench.stats [RUNS]

It starts an embedded PostgreSQL, writes 100 runs through the API, and copies them by SQL.
"""

import asyncio
import statistics
import sys
import tempfile
from pathlib import Path

import asyncpg
import httpx

from runtally.engine.migrations import migrate
from runtally.features.workspaces.operator import create_workspace
from runtally.server.app import build_app
from runtally.server.embedded import embedded_database
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.bench.usage_report import timed
from tests.support.api import Api

REPEATS = 5
MONTH = {"from": "2026-03-01", "to": "2026-04-01"}
QUERIES = {
    "nothing": MONTH,
    **{
        group_by: MONTH | {"group_by": group_by}
        for group_by in (
            *("agent", "name", "status", "cause", "day", "hour", "day,agent"),
            *("agent,name,status,cause,day", "hour,agent", "agent,name,status,cause,day,hour"),
        )
    },
    "day, of agent runs": MONTH | {"group_by": "day", "kind": "agent"},
    "day, of one agent": MONTH | {"group_by": "day", "agent": "agent-0"},
    "agent, for one day": {"group_by": "agent", "from": "2026-03-10", "to": "2026-03-11"},
    "agent, for one hour": {
        "group_by": "agent",
        "from": "2026-03-10T09:00:00",
        "to": "2026-03-10T10:00:00",
    },
}
SEED_SQL = Path(__file__).with_suffix(".sql")


async def write_originals(api):
    """Writes 100 ended runs: 88 completed, 9 errors with 3 causes, and 3 cancelled."""
    causes = ["upstream_error", "tool_error", "platform_error"]
    endings = [{"status": "completed", "stop_reason": "The ticket is answered."}] * 88
    endings += [{"status": "error", "error": {"class": cause}} for cause in causes] * 3
    endings += [{"status": "cancelled"}] * 3
    for n, ending in enumerate(endings):
        metadata = {"customer": f"customer-{n}", "team": "support", "trace": f"{n:032}"}
        run = await api.running(agent=f"agent-{n % 50}", metadata=metadata)
        await api.do(run, "usage", id="u", role="executor", credits=1_000 + n, tokens=300)
        await api.do(run, "finish", **ending)


async def report(api, sql, runs):
    print(f"{'group_by':34}{'groups':>8}{'seconds':>9}{'of CPU':>8}  (medians of {REPEATS})")
    for name, query in QUERIES.items():
        samples = [await timed(sql, api.get("/v1/stats", params=query)) for _ in range(REPEATS)]
        (response, *_), walls, cpus = zip(*samples, strict=True)
        if response.status_code == 413:
            groups = "413"
        else:
            items = response.json()["items"]
            counted = sum(item["runs"] for item in items)
            is_all = query.items() >= MONTH.items() and "agent" not in query
            assert counted == runs if is_all else 0 < counted < runs
            groups = f"{len(items):,}"
        print(f"{name:34}{groups:>8}{statistics.median(walls):9.3f}{statistics.median(cpus):8.2f}")


async def measure(url, runs):
    await migrate(url)
    sql = await asyncpg.connect(url)
    app = build_app()
    async with open_service(Settings(url)) as app.state.service:
        key = await create_workspace(app.state.service, "bench")
        async with Api(*key, transport=httpx.ASGITransport(app), base_url="http://bench") as api:
            await write_originals(api)
            await sql.execute(f"SET statement_timeout = 0; SET bench.runs = {runs}")
            await sql.execute(SEED_SQL.read_text())
            await sql.execute("VACUUM ANALYZE")
            table_bytes = await sql.fetchval("SELECT pg_table_size('runs')")
            print(f"{runs:,} runs take {table_bytes / 2**20:,.0f} MiB, without their indexes")
            await report(api, sql, runs)
    await sql.close()


def main():
    runs = int(sys.argv[1]) if sys.argv[1:] else 200_000
    with tempfile.TemporaryDirectory() as folder, embedded_database(Path(folder)) as url:
        asyncio.run(measure(url, runs))


if __name__ == "__main__":
    main()
