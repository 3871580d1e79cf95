"""The reaper makes progress despite backlogs, failures and repeated stalls."""

import asyncio

import pytest

from runtally.engine import background_writer as background
from runtally.engine import persistence, write_queue, writer
from runtally.features.runs import reaper
from runtally.features.runs.reaper import Reaper
from tests.support.api import ok
from tests.support.metrics import counter_value
from tests.support.runs import LARGEST_PROGRESS, cause_of, create_many, states


@pytest.fixture
def load_sizes(monkeypatch):
    """Records the size in bytes of each of the writer's loads."""
    sizes, load = [], persistence.load

    async def measured(*arguments, **options):
        found = await load(*arguments, **options)
        documents = [document for each in found.values() for document in each.values()]
        sizes.append(sum(len(document.encode()) for document in documents if document))
        return found

    monkeypatch.setattr(persistence, "load", measured)
    return sizes


async def test_slow_reaping_is_neither_discarded_nor_counted_as_a_stall(
    service, connect, reap, sql, monkeypatch
):
    for _ in range(12):
        await (await connect()).running()
    monkeypatch.setattr(reaper, "STALL_S", 0)
    monkeypatch.setattr(reaper, "PASS_S", 0)
    monkeypatch.setattr(write_queue, "STALL_S", 0)
    await reap(61)
    assert await states(sql) == {"error": 12}
    assert service.writer.take_stalled() == set()


async def test_the_reaper_uses_at_most_half_the_connections(service, connect, reap, monkeypatch):
    for _ in range(12):
        await (await connect()).running()
    submit, running, peak = service.writer.submit_background, set(), 0

    async def counted(workspace_id, command):
        nonlocal peak
        running.add(workspace_id)
        peak = max(peak, len(running))
        reply = await submit(workspace_id, command)
        running.remove(workspace_id)
        return reply

    monkeypatch.setattr(service.writer, "submit_background", counted)
    await reap(61)
    assert peak == service.database.pool_size // 2


async def test_a_full_write_queue_does_not_block_the_reaper(api, reap, monkeypatch):
    run = await api.running()
    monkeypatch.setattr(writer, "MAX_QUEUED_SLICES", 0)
    await reap(61)
    assert await cause_of(api, run) == "heartbeat_lost"


async def test_large_runs_are_ended_and_their_holds_closed_a_few_at_a_time(
    api, reap, sql, load_sizes
):
    run_ids = await create_many(api, 20)
    for run_id in run_ids:
        await api.do({"id": run_id}, "heartbeat", tool_progress=LARGEST_PROGRESS)
        hold = {"id": "h", "role": "executor", "credits": 1, "ttl_s": 30}
        ok(await api.post(f"/v1/runs/{run_id}/holds", json=hold), 201)
    await reap(31)
    assert await sql.fetchval("SELECT held FROM workspaces") == 0
    await reap(31)
    assert await states(sql) == {"error": 20}
    assert max(load_sizes) < 1.1 * background.BYTES_PER_COMMAND


async def test_a_run_that_cannot_be_written_does_not_block_ending_the_others(
    api, reap, sql, monkeypatch
):
    monkeypatch.setattr("runtally.engine.workspace_tasks.BACK_OFF_S", 0)
    await create_many(api, 5)
    await api.running(name="corrupt")
    await create_many(api, 5)
    await sql.execute("ALTER TABLE runs ADD CHECK (name <> 'corrupt' OR status = 'running')")
    await reap(61)
    assert await states(sql) == {"error": 10, "running": 1}


async def test_reapers_divide_the_workspaces_and_take_over_from_one_that_died(
    service, connect, clock, sql
):
    async def running_after_pass(one):
        await one.run_pass()
        await one.join()
        return await sql.fetch("SELECT workspace_id FROM runs WHERE status = 'running'")

    clients = [await connect() for _ in range(24)]
    for api in clients:
        await api.running(heartbeat_timeout_s=1)
    first, second = Reaper(service), Reaper(service)
    await clock.advance(-1)  # so that no run is due, however slow these passes are
    await sql.execute("UPDATE runs SET check_at = '2100-01-01'")
    await asyncio.gather(first.run_pass(), second.run_pass())
    await sql.execute(
        "UPDATE runs SET check_at = '2020-01-01', last_seen_at = '2020-01-01';"
        "UPDATE liveness SET resumed_at = '2020-01-01', alive_at = runtally_now() + interval '3 s',"
        "reapers = (SELECT jsonb_object_agg(id, extract(epoch FROM runtally_now()) + 100) "
        "FROM jsonb_object_keys(reapers) AS id)"
    )
    remaining = await running_after_pass(first)
    assert 0 < len(remaining) < 24
    assert len({workspace_id.int % 2 for (workspace_id,) in remaining}) == 1
    await clock.advance(103)
    assert await running_after_pass(first) == []


@pytest.mark.parametrize("stall_s", [0, 1.2])
async def test_repeated_stalls_extend_a_deadline_only_up_to_a_limit(service, api, reap, stall_s):
    run = await api.running(heartbeat_timeout_s=10)
    await reap(0)
    for elapsed_s in range(3, 60, 3):
        await reap(3 - stall_s - 0.4)
        service.writer.note_stalled(api.workspace_id)
        await reap(0.4 + stall_s)
        if await cause_of(api, run):
            assert 24 <= elapsed_s <= 42
            assert counter_value(service, "deadlines_extended") >= 2
            return
    pytest.fail("The run was never ended")


async def test_repeated_brief_outages_extend_a_deadline_only_up_to_a_limit(api, reap, sql):
    run = await api.running(heartbeat_timeout_s=10)
    for _ in range(14):
        await sql.execute("UPDATE liveness SET resumed_at = runtally_now()")
        await reap(3)
    assert await cause_of(api, run) == "heartbeat_lost"


async def test_a_heartbeat_resets_the_limit_on_extensions(service, api, reap):
    run = await api.running(heartbeat_timeout_s=10)
    for _ in range(4):
        await reap(8)
        service.writer.note_stalled(api.workspace_id)
        await reap(3)
        await reap(5)
        assert await api.do(run, "heartbeat") == {"status": "running", "stop": False}


RUN_ID = "6f1c0e52-8a53-4c0b-9d0e-0f6f1d3c2b7a"
QUEUED = {"id": RUN_ID, "agent": "a", "heartbeat_timeout_s": 10}
START = ("start", {"worker": "w"})
# In each list, the last step is the one that the worker keeps retrying.
STEPS = {
    "create": [("create", QUEUED | {"status": "running"})],
    "start": [("create", QUEUED), START],
    "usage": [("create", QUEUED), START, ("usage", {"id": "u", "role": "executor", "credits": 1})],
    "hold": [("create", QUEUED), START, ("holds", {"id": "h", "role": "executor", "credits": 1})],
    "resume": [
        ("create", QUEUED),
        START,
        ("pause", {"id": "q", "question": "Which?"}),
        ("answer", {"id": "q", "answer": "This"}),
        ("resume", {"id": "q", "worker": "w"}),
    ],
}


async def send(api, name, body):
    path = "/v1/runs" if name == "create" else f"/v1/runs/{RUN_ID}/{name}"
    reply = await api.post(path, json=body)
    assert reply.is_success, reply.text


@pytest.mark.parametrize("steps", STEPS.values(), ids=STEPS)
async def test_a_worker_that_retries_through_stalls_keeps_its_run(service, api, reap, steps):
    for step in steps:
        await send(api, *step)
    for elapsed_s in range(3, 90, 3):
        await reap(2.6)
        service.writer.note_stalled(api.workspace_id)
        await reap(0.4)
        if elapsed_s % 12 == 0:
            await send(api, *steps[-1])
    assert await cause_of(api, {"id": RUN_ID}) is None

    for _ in range(4):  # without a stall, a retry does not count as a heartbeat
        await send(api, *steps[-1])
        await reap(3)
    assert await cause_of(api, {"id": RUN_ID}) == "heartbeat_lost"


async def test_a_job_that_retries_its_results_through_stalls_keeps_its_run(service, api, reap):
    rows = [{"name": "t", "status": "passed"}]
    body = {"agent": "a", "results": rows, "complete": False, "heartbeat_timeout_s": 10}
    run = ok(await api.post("/v1/test-runs", json=body), 201)
    for elapsed_s in range(0, 90, 3):
        if elapsed_s % 12 == 0:
            await api.do(run, "results", id="more", results=rows)
        await reap(2.6)
        service.writer.note_stalled(api.workspace_id)
        await reap(0.4)
    assert (await api.reread(run))["status"] == "running"


async def test_a_long_outage_gives_a_full_timeout_even_past_the_limit_on_extensions(
    service, api, reap
):
    run = await api.running(heartbeat_timeout_s=100)
    for _ in range(2):
        await reap(95)
        service.writer.note_stalled(api.workspace_id)
        await reap(3)
        await reap(3)
    await reap(1_000, outage=True)
    await reap(90)
    assert await cause_of(api, run) is None
    await reap(11)
    assert await cause_of(api, run) == "heartbeat_lost"


@pytest.mark.parametrize("gap_s", [0, 0.5])
async def test_a_continuous_stall_extends_a_deadline_for_up_to_ten_minutes(
    service, api, reap, clock, gap_s
):
    """A stall is detected only after a second of waiting, so a shorter gap does not end it."""
    await clock.freeze()
    run = await api.running(heartbeat_timeout_s=30)
    await reap(0)
    for elapsed_s in range(4, 900, 4):
        if gap_s:
            await reap(gap_s)
        service.writer.note_stalled(api.workspace_id)
        await reap(4 - gap_s)
        if await cause_of(api, run):
            assert 660 <= elapsed_s <= 720
            return
    pytest.fail("The run was never ended")
