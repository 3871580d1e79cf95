"""The writer's batching: what shares a commit, its limits, and how failures are isolated."""

import asyncio
from uuid import uuid4

from runtally.contract import limits
from runtally.contract.commands import CreateRun
from runtally.contract.errors import RuntallyError, Unavailable
from runtally.engine import persistence, write_queue, writer
from runtally.features.runs import commands
from runtally.features.runs.batch import SLICE_COMMANDS
from tests.support.runs import LARGEST_PROGRESS, create_many
from tests.support.steps import tool_step


def submit_creates(service, api, *names):
    """Queues the commands in one iteration of the event loop, so that they share a batch."""
    bodies = (CreateRun(agent="a", name=name) for name in names)
    return [
        asyncio.ensure_future(service.writer.submit(api.workspace_id, commands.create(body)))
        for body in bodies
    ]


async def test_concurrent_commands_share_a_commit_and_get_increasing_timestamps(service, api, sql):
    outcomes = await asyncio.gather(*submit_creates(service, api, *"abcdefgh"))
    times = [outcome.value.started_at for outcome in outcomes]
    assert times == sorted(set(times))
    assert await sql.fetchval("SELECT count(DISTINCT xmin::text) FROM runs") == 1


async def test_a_command_that_the_database_rejects_fails_no_other(service, api, sql):
    await sql.execute("ALTER TABLE runs ADD CHECK (name <> 'c')")
    outcomes = await asyncio.gather(*submit_creates(service, api, *"abcde"), return_exceptions=True)
    assert [isinstance(outcome, RuntallyError) for outcome in outcomes] == [0, 0, 1, 0, 0]
    assert [run["name"] for run in await api.paginate("/v1/runs")] == list("edba")
    assert (await api.read("/v1/workspace"))["last_seq"] == 4


async def test_commands_that_arrive_while_waiting_for_the_lock_join_the_batch(
    service, api, sql, monkeypatch
):
    await sql.execute("ALTER TABLE runs ADD CHECK (name <> 'bad')")
    lock, arrivals, late = persistence.lock, [["b", "c"], ["bad", "e"]], []

    async def lock_after_arrivals(*arguments):
        late.extend(submit_creates(service, api, *(arrivals.pop(0) if arrivals else ())))
        await lock(*arguments)

    monkeypatch.setattr(persistence, "lock", lock_after_arrivals)
    await asyncio.gather(*submit_creates(service, api, "a"))
    assert await sql.fetch("SELECT count(*) FROM runs GROUP BY xmin::text") == [(3,)]
    await asyncio.gather(*submit_creates(service, api, "d"))
    outcomes = await asyncio.gather(*late, return_exceptions=True)
    assert [isinstance(outcome, RuntallyError) for outcome in outcomes] == [0, 0, 1, 0]
    assert [run["name"] for run in await api.paginate("/v1/runs")] == list("edcba")


async def test_the_most_common_commands_need_one_load(api, monkeypatch):
    load, are_first = persistence.load, []

    def recorded(*arguments, with_workspace):
        are_first.append(with_workspace)
        return load(*arguments, with_workspace=with_workspace)

    monkeypatch.setattr(persistence, "load", recorded)
    for session_id in None, "chat":
        run = await api.running(id=str(uuid4()), session_id=session_id)
        await api.do(run, "heartbeat", tool_progress={"active_tools": [{"id": "1", "name": "t"}]})
        await api.do(run, "usage", id="u", role="executor", credits=1)
        await api.batch(
            ("steps", run["id"], {"steps": [tool_step("1")]}),
            ("finish", run["id"], {"status": "completed"}),
        )
    assert are_first == [True] * 8


async def test_a_caller_who_disconnects_does_not_cancel_the_batch(service, api):
    cancelled, remaining = submit_creates(service, api, "cancelled", "remaining")
    await asyncio.sleep(0)
    cancelled.cancel()
    await remaining
    assert len(await api.paginate("/v1/runs")) == 2


async def test_a_full_queue_sheds_and_counts_as_a_stall(service, api, monkeypatch):
    monkeypatch.setattr(writer, "MAX_QUEUED_SINGLES", 2)
    outcomes = await asyncio.gather(*submit_creates(service, api, *"abc"), return_exceptions=True)
    assert [isinstance(outcome, Unavailable) for outcome in outcomes] == [False, False, True]
    assert service.writer.take_stalled() == {api.workspace_id}


async def test_a_single_command_overtakes_queued_bulk_work(service, api):
    slices = [
        [commands.create(CreateRun(agent="a")) for _ in range(SLICE_COMMANDS)] for _ in range(6)
    ]
    many = asyncio.gather(*(service.writer.submit_slice(api.workspace_id, each) for each in slices))
    (single,) = await asyncio.gather(*submit_creates(service, api, "single"))
    assert single.value.started_at < (await many)[1][0].value.started_at


async def test_an_empty_slice_returns_no_results(service, api):
    assert await service.writer.submit_slice(api.workspace_id, []) == []


async def test_a_commit_with_a_single_command_takes_less_bulk_work(service, api, sql):
    async def commit_sizes_with(*names):
        await sql.execute("DELETE FROM runs")
        batches = [[commands.create(CreateRun(agent="a")) for _ in range(100)] for _ in range(2)]
        bulk = (service.writer.submit_slice(api.workspace_id, batch) for batch in batches)
        await asyncio.gather(*submit_creates(service, api, *names), *bulk)
        return await sql.fetch("SELECT count(*) FROM runs GROUP BY xmin::text ORDER BY 1")

    assert await commit_sizes_with() == [(200,)]
    assert await commit_sizes_with("single") == [(100,), (101,)]


async def test_a_small_clock_step_back_does_not_reorder_new_runs(api, clock):
    first = await api.create()
    await clock.advance(-4)
    second = await api.create()
    assert [run["id"] for run in await api.paginate("/v1/runs")] == [second["id"], first["id"]]


async def test_small_batches_share_a_commit_and_large_payloads_do_not(service, api, sql):
    async def commits_for(*inputs):
        await sql.execute("DELETE FROM runs")
        batches = [[commands.create(CreateRun(agent="a", input=each))] for each in inputs]
        await asyncio.gather(*(service.writer.submit_slice(api.workspace_id, b) for b in batches))
        return await sql.fetchval("SELECT count(DISTINCT xmin::text) FROM runs")

    assert await commits_for(*range(6)) == 1
    assert await commits_for(*["x" * (write_queue.MAX_BYTES_PER_COMMIT // 2)] * 6) == 3


async def test_concurrent_reads_each_get_their_own_run(api):
    runs = [await api.create(input=n) for n in range(40)]
    missing = api.get("/v1/runs/00000000-0000-4000-8000-000000000000")
    not_found, *read = await asyncio.gather(missing, *map(api.reread, runs))
    assert not_found.status_code == 404
    assert [run["input"] for run in read] == list(range(40))


async def test_small_commands_on_large_runs_are_split_across_commits(api, sql, monkeypatch):
    monkeypatch.setattr(persistence, "LOAD_BYTES", 2 * limits.MIB)
    run_ids = await create_many(api, 4)
    for run_id in run_ids:
        await api.do({"id": run_id}, "heartbeat", tool_progress=LARGEST_PROGRESS)
    results = await api.batch(*(("cancel", run_id, {}) for run_id in run_ids))
    assert [result["status"] for result in results] == [200] * 4
    assert await sql.fetch("SELECT count(*) FROM runs GROUP BY xmin::text") == [(2,), (2,)]
