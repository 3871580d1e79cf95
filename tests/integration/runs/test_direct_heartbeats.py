"""The statement that stores plain heartbeats agrees with the rule, and loses no other write."""

import asyncio
import json
from itertools import product
from uuid import uuid4

import pytest

from runtally.contract.commands import Heartbeat
from runtally.engine import persistence
from runtally.engine.postgres import citus
from runtally.features.runs import commands
from tests.support.api import ok
from tests.support.databases import not_on_citus
from tests.support.waiting import until

pytestmark = not_on_citus("heartbeats always run their rule")

TOOL = {"id": "1", "name": "search", "started_at": "2026-01-01T00:00:00Z"}
# How a run that has five completed tools gets into each state.
STATES = {
    "running": [],
    "asked to stop": [("cancel", {})],
    "paused": [("pause", {"id": "q", "question": "?"})],
    "ended": [("finish", {"status": "completed"})],
}
BODIES = [
    {},
    {"worker": "w1"},
    {"worker": "another"},
    {"tool_progress": {"completed_count": 4, "active_tools": [TOOL | {"name": "late"}]}},
    {"tool_progress": {"completed_count": 5, "active_tools": [TOOL | {"name": 'a "b" \\'}]}},
    {"tool_progress": {"completed_count": 6, "last_completed_at": TOOL["started_at"]}},
    {"tool_progress": {"completed_count": 6, "active_tools": [{"id": "1", "name": "search"}]}},
]
LOCK = "SELECT FROM workspaces WHERE workspace_id = $1 FOR NO KEY UPDATE"
IS_BLOCKING = "SELECT true FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))"


@pytest.fixture
def loads(monkeypatch):
    """Counts the writer's loads. The statement needs none."""
    load, calls = persistence.load, []

    def counted(*arguments, **options):
        calls.append(1)
        return load(*arguments, **options)

    monkeypatch.setattr(persistence, "load", counted)
    return calls


async def effect_of(api, sql, steps, body, headers):
    """Returns a heartbeat's reply, the columns that it changed, the progress and the new tools."""
    agent = str(uuid4())[:8]
    run = await api.running(agent=agent)
    await sql.execute("UPDATE agents SET blueprint_version = 1")
    await api.do(run, "heartbeat", tool_progress={"completed_count": 5, "active_tools": [TOOL]})
    for name, step in steps:
        await api.do(run, name, **step)
    await sql.execute("UPDATE runs SET grace_until = started_at WHERE id = $1", run["id"])
    row = "SELECT to_json(runs) FROM runs WHERE id = $1"
    before = json.loads(await sql.fetchval(row, run["id"]))
    reply = ok(await api.post(f"/v1/runs/{run['id']}/heartbeat", json=body, headers=headers))
    after = json.loads(await sql.fetchval(row, run["id"]))
    tools = await sql.fetch("SELECT name FROM agent_tools WHERE agent_id = $1", run["agent_id"])
    changed = {name for name in after if after[name] != before[name]}
    return reply, changed, after["tool_progress"], sorted(tools)


async def test_the_statement_and_the_rule_have_the_same_effect(api, sql):
    for (state, steps), body in product(STATES.items(), BODIES):
        # A command with an idempotency key always runs its rule.
        by_rule = await effect_of(api, sql, steps, body, {"idempotency-key": str(uuid4())})
        assert await effect_of(api, sql, steps, body, {}) == by_rule, (state, body)


async def test_a_plain_heartbeat_loads_nothing_even_beside_one_that_does(api, service, loads):
    running, queued = await api.running(), await api.create()
    loads.clear()
    await api.do(running, "heartbeat", worker="w1", tool_progress={"active_tools": [TOOL]})
    assert loads == []
    results = await api.batch(*(("heartbeat", run["id"], {}) for run in (queued, running)))
    assert ([result["status"] for result in results], len(loads)) == ([409, 200], 1)


async def test_on_citus_a_heartbeat_runs_its_rule(api, loads, monkeypatch):
    async def is_installed(_):
        return True

    monkeypatch.setattr(citus, "is_installed", is_installed)
    run = await api.running()
    for _ in range(2):
        loads.clear()
        await api.do(run, "heartbeat")
        assert len(loads) == 1


async def test_two_heartbeats_of_one_run_both_apply_in_order(api):
    run = await api.running()
    beats = ({"tool_progress": {"completed_count": count}} for count in (1, 3, 2))
    await api.batch(*(("heartbeat", run["id"], body) for body in beats))
    assert (await api.reread(run))["tool_progress"]["completed_count"] == 3


@pytest.mark.parametrize("isolation", ["read committed", "serializable"])
async def test_a_heartbeat_waits_for_the_lock_and_sees_what_its_holder_wrote(
    service, connect, sql, isolation
):
    database = await sql.fetchval("SELECT current_database()")
    await sql.execute(
        f"ALTER DATABASE {database} SET default_transaction_isolation = '{isolation}'"
    )
    api = await connect()
    ended, untouched = await api.running(), await api.running()
    async with sql.transaction():
        await sql.execute(LOCK, api.workspace_id)
        beats = [commands.heartbeat.build(run["id"], Heartbeat()) for run in (ended, untouched)]
        waiting = asyncio.create_task(service.writer.submit_slice(api.workspace_id, beats))
        await until(lambda: sql.fetchval(IS_BLOCKING))
        end = "UPDATE runs SET status = 'error', ended_at = runtally_now() WHERE id = $1"
        released_at = await sql.fetchval(f"{end} RETURNING ended_at", ended["id"])
    assert [outcome.value.stop for outcome in await waiting] == [True, False]
    later = "SELECT last_heartbeat_at > $1 FROM runs ORDER BY started_at"
    assert await sql.fetch(later, released_at) == [(None,), (True,)]
