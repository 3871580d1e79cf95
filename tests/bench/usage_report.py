"""Times a month's usage report over a million ledger entries. From the repository's root:

python -m tests.bench.usage_report [ENTRIES]

It starts an embedded PostgreSQL, seeds it by SQL, and checks the totals with `verify`.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import md5
from pathlib import Path
from uuid import UUID

import asyncpg
import msgspec
import psutil

from runtally.contract.credits import UsageQuery
from runtally.engine.migrations import migrate
from runtally.features.credits.usage_reports import encoded_usage_report
from runtally.features.workspaces.auth import authenticate
from runtally.features.workspaces.operator import create_workspace, find_workspace
from runtally.server.embedded import embedded_database
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.support.credits import verify_workspace

REPEATS = 5
MONTH = {"from_": datetime(2026, 3, 1, tzinfo=UTC), "to": datetime(2026, 4, 1, tzinfo=UTC)}
AGENT_ID = str(UUID(md5(b"agent0").hexdigest()))
NOON = timedelta(hours=12)
QUERIES = {
    **{
        group_by or "nothing": UsageQuery(group_by=group_by.split(","), **MONTH)
        for group_by in (
            *("", "role", "agent", "model", "day", "metadata.project", "day,agent,model"),
            *("day,metadata.team,model", "customer"),
        )
    },
    **{
        f"{group_by or 'nothing'}, noon to noon": UsageQuery(
            group_by=group_by.split(","), from_=MONTH["from_"] + NOON, to=MONTH["to"] - NOON
        )
        for group_by in ("", "agent", "day,agent,model", "metadata.project")
    },
    "nothing, default period": UsageQuery(),
    "agent, default period": UsageQuery(group_by=["agent"]),
    "model, of one customer": UsageQuery(group_by=["model"], customer="customer-1", **MONTH),
    "day, of one agent": UsageQuery(group_by=["day"], agent=AGENT_ID, **MONTH),
}
# The default period then starts just after midnight, so nearly a whole day is read from the ledger.
STOP_CLOCK = """
    CREATE OR REPLACE FUNCTION runtally_now() RETURNS timestamptz
    LANGUAGE sql AS $$ SELECT timestamptz '2026-04-01 00:10Z' $$
"""
SEED_SQL = Path(__file__).with_name("usage_report.sql")


async def cpu_s(sql):
    """Returns the CPU time of this process plus that of its PostgreSQL backends."""
    total = time.process_time()
    for (pid,) in await sql.fetch(
        "SELECT pid FROM pg_stat_activity WHERE application_name = 'runtally'"
    ):
        with suppress(psutil.NoSuchProcess):
            total += sum(psutil.Process(pid).cpu_times()[:2])
    return total


async def timed(sql, work):
    """Awaits `work`. Returns its result, its wall time and its CPU time."""
    cpu_before, started = await cpu_s(sql), time.perf_counter()
    value = await work
    return value, time.perf_counter() - started, await cpu_s(sql) - cpu_before


async def measure(url, entries):
    await migrate(url)
    sql = await asyncpg.connect(url)
    async with open_service(Settings(url)) as service:
        workspace_id, api_key = await create_workspace(service, "bench")
        caller = await authenticate(service, api_key, "")
        await sql.execute(f"SET statement_timeout = 0; SET bench.entries = {entries}")
        await sql.execute(SEED_SQL.read_text())
        await sql.execute("VACUUM ANALYZE")
        await sql.execute(STOP_CLOCK)

        print(f"{'group_by':34}{'rows':>8}{'seconds':>9}{'of CPU':>8}  (medians of {REPEATS})")
        # As if the month was closed just before its last 500 entries.
        closed_at = await sql.fetchval("SELECT last_ledger_seq - 500 FROM workspaces")
        closed = {
            f"{name}, closed": msgspec.structs.replace(QUERIES[name], through_ledger_seq=closed_at)
            for name in ("nothing", "customer", "model, of one customer")
        }
        for name, query in (QUERIES | closed).items():
            samples = [
                await timed(sql, encoded_usage_report(caller, query)) for _ in range(REPEATS)
            ]
            reports, walls, cpus = zip(*samples, strict=True)
            items = msgspec.json.decode(reports[0])["items"]
            calls = sum(item["calls"] for item in items)
            is_filtered = query.agent or query.customer or query.through_ledger_seq
            is_whole_month = query.from_ == MONTH["from_"] and not is_filtered
            assert calls == entries if is_whole_month else 0 < calls < entries
            wall, cpu = statistics.median(walls), statistics.median(cpus)
            print(f"{name:34}{len(items):8,}{wall:9.3f}{cpu:8.2f}")

        workspace = await find_workspace(service, workspace_id)
        report, wall, cpu = await timed(sql, verify_workspace(service, workspace))
        assert not report.differences, report.differences[:5]
        print(f"{'verify':42}{wall:9.2f}{cpu:8.2f}")
    await sql.close()


def main():
    entries = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    with tempfile.TemporaryDirectory() as folder, embedded_database(Path(folder)) as url:
        asyncio.run(measure(url, entries))


if __name__ == "__main__":
    main()
