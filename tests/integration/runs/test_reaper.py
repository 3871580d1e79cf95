"""The reaper ends overdue runs, and extends their deadlines after an outage or a stall."""

import asyncpg

from tests.support.api import rejected
from tests.support.runs import cause_of


async def test_a_silent_run_is_ended_and_a_heartbeat_or_charge_resets_its_timeout(api, reap):
    silent, heartbeating, spending = [await api.running(heartbeat_timeout_s=100) for _ in range(3)]
    exempt = await api.running(heartbeat_timeout_s=None)
    queued = await api.create(heartbeat_timeout_s=1)
    paused = await api.do(await api.running(), "pause", id="q", question="?")
    await reap(70)
    assert await cause_of(api, silent) is None
    await api.do(heartbeating, "heartbeat")
    await api.do(spending, "usage", id="u", role="executor", credits=1)

    await reap(31)
    ended = await api.reread(silent)
    assert (ended["status"], ended["cause"], ended["retryable"]) == (
        "error",
        "heartbeat_lost",
        True,
    )
    assert [await cause_of(api, run) for run in (heartbeating, spending)] == [None, None]
    await reap(70)
    assert [await cause_of(api, run) for run in (heartbeating, spending)] == ["heartbeat_lost"] * 2
    assert [await cause_of(api, run) for run in (exempt, queued, paused)] == [None] * 3


async def test_each_timeout_has_its_cause(api, reap):
    queued = await api.create(queue_timeout_s=100, started_at="2020-01-01T00:00:00Z")
    long = await api.running(max_duration_s=100, heartbeat_timeout_s=None)
    asked = await api.do(await api.running(), "pause", id="q", question="?", timeout_s=100)
    await api.do(asked, "answer", id="q", answer="but nobody resumes")
    await reap(70)
    assert [await cause_of(api, run) for run in (queued, long, asked)] == [None] * 3
    await reap(31)
    causes = [await cause_of(api, run) for run in (queued, long, asked)]
    assert causes == ["queue_timeout", "max_duration", "input_timeout"]


async def test_an_ignored_stop_request_is_forced_and_reaches_newer_children(api, reap):
    run = await api.running()
    await api.do(run, "cancel", reason="Wrong customer")
    late_child = await api.create(parent_run_id=run["id"])
    await reap(15)
    await api.do(run, "heartbeat")
    assert (await api.reread(run))["status"] == "running"
    await reap(16)
    ended = await api.reread(run)
    assert (ended["status"], ended["command_state"]) == ("cancelled", "forced")
    assert "30 s" in ended["command_error"]
    assert "Wrong customer" in ended["error"]["message"]
    assert await cause_of(api, late_child) == "cancelled"


async def test_after_an_outage_each_run_gets_a_full_timeout_again(api, reap):
    run = await api.running(heartbeat_timeout_s=100)
    await reap(1_000, outage=True)
    await reap(70)
    assert await cause_of(api, run) is None
    await reap(31)
    assert await cause_of(api, run) == "heartbeat_lost"


async def test_a_stall_extends_deadlines_only_in_its_own_workspace(
    api, connect, reap, clock, database_url
):
    other = await connect()
    stalled, lost = await api.running(), await other.running()
    await clock.advance(100)
    holder = await asyncpg.connect(database_url)
    async with holder.transaction():
        await holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        await holder.execute(
            "SELECT FROM workspaces WHERE workspace_id = $1 FOR UPDATE", api.workspace_id
        )
        rejected(await api.command(stalled, "heartbeat"), 503, "unavailable")
    await holder.close()

    await reap(0)
    assert (await cause_of(api, stalled), await cause_of(other, lost)) == (None, "heartbeat_lost")
    await reap(61)
    assert await cause_of(api, stalled) == "heartbeat_lost"
