"""The service works through PgBouncer in transaction mode."""

import asyncio

from runtally.engine.migrations import migrate
from runtally.features.runs.reaper import Reaper
from runtally.features.workspaces.operator import create_workspace
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.support.api import Api, ok
from tests.support.in_process import in_process_replica, start_waiting
from tests.support.pgbouncer import pgbouncer


async def test_migrating_writing_reading_and_waiting(databases):
    with pgbouncer(await databases.empty(), pool_size=3) as url:
        assert await migrate(url)
        assert await asyncio.gather(*(migrate(url) for _ in range(4))) == [[]] * 4
        environment = {"RUNTALLY_DATABASE_URL": url, "RUNTALLY_STATEMENT_CACHE": "false"}
        async with open_service(Settings.from_environment(environment)) as service:
            owner = Api(*await create_workspace(service, "pooled"))

        async with in_process_replica(owner, url, statement_cache=False) as api:
            runs = await asyncio.gather(*(api.running() for _ in range(12)))
            ended = await start_waiting(
                api.service, api.read(f"/v1/runs/{runs[0]['id']}", wait_s=20)
            )

            async def charge_and_end(run):
                await api.do(run, "usage", id="u", role="executor", credits=5)
                await api.do(run, "finish", status="completed")
                assert (await api.reread(run))["credits"] == 5

            await asyncio.gather(*map(charge_and_end, runs))
            assert (await ended)["status"] == "completed"
            results = [{"name": f"test {n}", "status": "passed"} for n in range(20)]
            ok(await api.post("/v1/test-runs", json={"agent": "a", "results": results}), 201)
            assert len(await api.paginate("/v1/runs", limit=5)) == 13
            assert (await api.read("/v1/workspace"))["balance"] == -60


async def test_reapers_record_stalled_workspaces(database_url, connect, sql):
    owners = [await connect() for _ in range(8)]

    async def make_passes(url):
        async with in_process_replica(owners[0], url, statement_cache=False) as api:
            reaper = Reaper(api.service)
            for _ in range(5):
                for owner in owners:
                    api.service.writer.note_stalled(owner.workspace_id)
                await reaper.run_pass()
                await reaper.join()

    with pgbouncer(database_url, pool_size=3) as url:
        await asyncio.gather(*(make_passes(url) for _ in range(4)))
    stalled = {id_ for (id_,) in await sql.fetch("SELECT workspace_id::text FROM stalls")}
    assert stalled == {owner.workspace_id for owner in owners}
