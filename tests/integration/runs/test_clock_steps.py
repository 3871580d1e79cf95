"""Deadlines, timestamps and cursors when the database's clock steps forward or back."""

from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from runtally.features.runs.liveness import LivenessReporter, is_clock_settled
from runtally.features.runs.rules import reaping
from tests.support.api import ok
from tests.support.metrics import counter_value
from tests.support.runs import cause_of

DAY_S = 86_400


@pytest.fixture
async def step(reap):
    """Steps the clock between two passes of the reaper."""
    await reap(0)
    return lambda seconds: reap(seconds, outage=True)


async def hold(api, run, ttl_s):
    body = {"id": "h", "role": "executor", "credits": 7, "ttl_s": ttl_s}
    ok(await api.post(f"/v1/runs/{run['id']}/holds", json=body), 201)


async def held(api):
    return (await api.read("/v1/workspace"))["held"]


async def runs_with_each_deadline(api, seconds):
    """Creates one run for each kind of timeout, keyed by the cause that it will end with."""
    runs = {
        "heartbeat_lost": await api.running(heartbeat_timeout_s=seconds),
        "queue_timeout": await api.create(queue_timeout_s=seconds),
        "max_duration": await api.running(max_duration_s=seconds, heartbeat_timeout_s=None),
        "input_timeout": await api.running(),
    }
    await api.do(runs["input_timeout"], "pause", id="q", question="?", timeout_s=seconds)
    return runs


async def causes(api, runs):
    return {await cause_of(api, run) for run in runs.values()}


async def test_deadlines_set_while_the_clock_was_ahead_expire_after_it_steps_back(
    api, reap, step, service
):
    earlier = await api.running(heartbeat_timeout_s=100)
    await step(DAY_S)
    runs = await runs_with_each_deadline(api, 100)
    cancelled = await api.running(heartbeat_timeout_s=None)
    await api.do(cancelled, "cancel")
    await hold(api, earlier, 100)
    service.writer.note_stalled(api.workspace_id)
    await reap(12)
    await step(-DAY_S)
    await reap(0)

    await reap(70)
    assert await causes(api, runs) == {None}
    assert (await cause_of(api, cancelled), await held(api)) == ("cancelled", 7)
    await reap(31)
    assert await causes(api, runs) == runs.keys()
    assert (await cause_of(api, earlier), await held(api)) == ("heartbeat_lost", 0)


@pytest.mark.parametrize("step_s", [DAY_S, -DAY_S])
async def test_a_briefly_wrong_clock_ends_no_run_and_closes_no_hold_early(api, reap, step, step_s):
    runs = await runs_with_each_deadline(api, 1_000)
    await hold(api, runs["max_duration"], 1_000)
    await step(step_s)
    await reap(12)
    await step(-step_s)
    await reap(900)
    assert (await causes(api, runs), await held(api)) == ({None}, 7)
    await reap(200)
    assert (await causes(api, runs), await held(api)) == (runs.keys(), 0)


async def test_a_clock_that_stays_ahead_is_trusted_after_a_minute(api, reap, step, service):
    run = await api.running(max_duration_s=1_000, heartbeat_timeout_s=None)
    await step(DAY_S)
    assert (await cause_of(api, run), await is_clock_settled(service)) == (None, False)
    await reap(61)
    assert (await cause_of(api, run), await is_clock_settled(service)) == ("max_duration", True)


async def test_the_clock_is_unsettled_after_a_step_that_no_reaper_has_seen(service, clock):
    await clock.advance(DAY_S, outage=True)
    assert not await is_clock_settled(service)


async def test_new_timestamps_recover_and_a_cursor_neither_skips_nor_repeats(api, step):
    before = [await api.create() for _ in range(3)]
    await step(DAY_S)
    during = [await api.create() for _ in range(3)]
    page = await api.read("/v1/runs", limit=2)
    await step(-DAY_S)
    after = await api.create()
    assert datetime.fromisoformat(after["started_at"]) < datetime.now(UTC) + timedelta(minutes=1)
    rest = (await api.read("/v1/runs", cursor=page["next_cursor"]))["items"]
    expected = [run["id"] for run in (*before, after, *during)][::-1]
    assert [run["id"] for run in page["items"] + rest] == expected


async def test_a_run_created_in_the_future_can_start_and_finish(api, reap, step):
    await step(DAY_S)
    run = await api.create(max_duration_s=100, heartbeat_timeout_s=None)
    await step(-DAY_S)
    await reap(1_000)
    await api.do(run, "start", worker="w1")
    await reap(70)
    ended = await api.do(run, "finish", status="completed", ended_at=datetime.now(UTC).isoformat())
    assert (ended["status"], ended["ended_at"]) == ("completed", run["started_at"])


async def test_each_step_is_logged_and_counted_once(reap, step, service, caplog):
    await step(DAY_S)
    await reap(1)
    await step(-DAY_S)
    await reap(1)
    lines = [record.message for record in caplog.records if "clock" in record.message]
    assert [line.split(" by ")[0] for line in lines] == [
        "The database's clock stepped forward",
        "The database's clock stepped back",
    ]
    assert counter_value(service, "clock_steps") == 2


async def test_a_heartbeat_after_the_pass_began_is_not_mistaken_for_a_future_one(
    api, reap, step, service, clock
):
    await step(DAY_S)
    await step(-DAY_S)
    await reap(3_600)
    run = await api.running(heartbeat_timeout_s=10)
    liveness = await LivenessReporter(service).report()
    await clock.advance(6)
    await api.do(run, "heartbeat")
    check = partial(reaping.reap, run_ids=[run["id"]], liveness=liveness)
    await service.writer.submit_background(api.workspace_id, check)
    assert await cause_of(api, run) is None


async def test_a_workspace_clock_left_in_the_future_is_reset_and_no_run_ends_early(
    api, reap, step, sql
):
    await step(DAY_S)
    await step(-DAY_S)
    await reap(3_600)
    run = await api.running()
    # Simulates a heartbeat that a replica of the first release wrote.
    ahead = await sql.fetchval("SELECT runtally_now() + interval '20 hours'")
    await sql.execute("UPDATE workspaces SET written_at = $1", ahead)
    await sql.execute("UPDATE runs SET last_seen_at = $1, check_at = started_at", ahead)
    await reap(1)
    assert await cause_of(api, run) is None
    assert await sql.fetchval("SELECT written_at <= runtally_now() FROM workspaces")
    await reap(0)
    await reap(62)
    assert await cause_of(api, run) == "heartbeat_lost"
