"""Stopping a tree that is too large for one commit."""

import pytest

from runtally.engine import persistence
from runtally.features.runs import reaper
from tests.support.api import rejected
from tests.support.runs import LARGEST_PROGRESS, cause_of, create_many, states

LARGE = 300


@pytest.fixture
def runs_loaded(monkeypatch):
    """Records the ids of the runs that the writer loads."""
    loaded, add = set(), persistence.add_records

    def recording_add(snapshot, keys, found):
        add(snapshot, keys, found)
        for kind, records in snapshot.records.items():
            loaded.update(records if kind.table == "runs" else ())

    monkeypatch.setattr(persistence, "add_records", recording_add)
    return loaded


async def count_pending_stops(sql):
    return await sql.fetchval("SELECT count(*) FROM pending_stops")


async def test_every_descendant_gets_the_stop_request_and_is_then_forced(
    api, reap, sql, runs_loaded, monkeypatch
):
    monkeypatch.setattr(reaper, "DESCENDANTS_PER_PASS", 250)
    root, unrelated = await api.running(), await api.running(heartbeat_timeout_s=None)
    ended = await api.running(parent_run_id=root["id"])
    await create_many(api, LARGE, parent_run_id=ended["id"])
    await create_many(api, 10, parent_run_id=root["id"], status="queued")
    await api.do(ended, "finish", status="completed")

    runs_loaded.clear()
    assert (await api.do(root, "cancel", reason="Enough"))["command_state"] == "requested"
    assert runs_loaded == {root["id"]}
    await reap(0)
    await reap(0)
    requested = {"running requested": LARGE + 1, "cancelled": 10, "completed": 1, "running": 1}
    assert (await states(sql), await count_pending_stops(sql)) == (requested, 0)

    await reap(31)
    await reap(0)
    forced = {"cancelled forced": LARGE + 1, "cancelled": 10, "completed": 1, "running": 1}
    assert (await states(sql), await count_pending_stops(sql)) == (forced, 0)
    assert await cause_of(api, unrelated) is None
    cancelled = await api.paginate("/v1/runs", status="cancelled", limit=100)
    assert {run["stop_reason"] for run in cancelled} == {"Enough"}


async def test_a_command_on_a_child_loads_no_sibling(api, reap, runs_loaded):
    root = await api.running(budget=5)
    first, second, *_ = [
        {"id": id_} for id_ in await create_many(api, LARGE, parent_run_id=root["id"])
    ]
    runs_loaded.clear()
    assert (await api.do(first, "usage", id="u", role="executor", credits=6))["stop"] is True
    assert runs_loaded == {root["id"], first["id"]}

    await reap(0)
    assert (await api.do(second, "heartbeat"))["stop"] is True
    runs_loaded.clear()
    assert (await api.do(second, "finish", status="cancelled"))["cause"] == "budget_exceeded"
    assert runs_loaded == {second["id"]}


async def test_a_small_branch_of_a_large_tree_stops_at_once(api, sql):
    root = await api.running()
    branch, *_ = await create_many(api, LARGE, parent_run_id=root["id"])
    (sub_branch,) = await create_many(api, 1, parent_run_id=branch)
    await create_many(api, 3, parent_run_id=sub_branch)
    await api.do({"id": sub_branch}, "finish", status="completed")
    await api.do({"id": branch}, "cancel")
    assert await states(sql) == {"running": LARGE, "running requested": 4, "completed": 1}


async def test_stopping_a_large_branch_leaves_the_rest_of_the_tree_running(api, reap, sql):
    root = await api.running()
    branch, _ = await create_many(api, 2, parent_run_id=root["id"])
    await create_many(api, LARGE, parent_run_id=branch)
    await api.do({"id": branch}, "cancel")
    await api.do({"id": branch}, "cancel", force=True)
    await reap(0)
    assert await states(sql) == {"running": 2, "cancelled forced": LARGE + 1}


async def test_a_few_very_large_children_are_left_to_the_reaper(api, reap, sql):
    root = await api.running()
    for run_id in await create_many(api, 12, parent_run_id=root["id"]):
        await api.do({"id": run_id}, "heartbeat", tool_progress=LARGEST_PROGRESS)
    await api.do(root, "cancel")
    assert await count_pending_stops(sql) == 1
    await reap(0)
    assert await states(sql) == {"running requested": 13}


async def test_cancels_in_one_commit_share_its_limit_on_descendants(api, reap, sql, runs_loaded):
    roots = await create_many(api, 5)
    for root in roots:
        await create_many(api, 100, parent_run_id=root)
    runs_loaded.clear()
    await api.batch(*(("cancel", root, {}) for root in roots))
    assert len(runs_loaded) == 205
    await reap(0)
    assert await states(sql) == {"running requested": 505}


async def test_a_stop_request_repeated_during_a_pass_reaches_newer_children(
    api, reap, sql, monkeypatch
):
    root = await api.running()
    await create_many(api, LARGE, parent_run_id=root["id"], heartbeat_timeout_s=None)
    await api.do(root, "cancel")
    find = reaper.queries.descendants_to_stop

    async def find_and_then_repeat(*arguments):
        found = await find(*arguments)
        monkeypatch.undo()
        await api.running(parent_run_id=root["id"])
        await api.do(root, "finish", status="cancelled")
        return found

    monkeypatch.setattr(reaper.queries, "descendants_to_stop", find_and_then_repeat)
    await reap(0)
    await reap(0)
    assert await states(sql) == {"running requested": LARGE + 1, "cancelled done": 1}


async def test_a_waiting_descendant_cannot_proceed_before_a_pending_stop_reaches_it(api, sql):
    root = await api.running()
    await create_many(api, LARGE, parent_run_id=root["id"])
    queued, unstarted = [await api.create(parent_run_id=root["id"]) for _ in range(2)]
    asked, answered, continued = [await api.running(parent_run_id=root["id"]) for _ in range(3)]
    for run in (asked, answered, continued):
        await api.do(run, "pause", id="q", question="?")
    for run in (answered, continued):
        await api.do(run, "answer", id="q", answer="Yes")
    await api.do(root, "cancel")
    for reply in (
        await api.command(queued, "start", worker="w"),
        await api.command(unstarted, "finish", status="completed"),
        await api.command(asked, "answer", id="q", answer="Yes"),
        await api.command(answered, "resume", id="q", worker="w"),
        await api.post("/v1/runs", json={"agent": "a", "resume_run_id": continued["id"]}),
    ):
        assert rejected(reply, 409, "invalid_transition")["run_status"] == "cancelled"
    assert await count_pending_stops(sql) == 1


async def test_a_long_reason_is_truncated_for_descendants(api):
    root = await api.running()
    child = await api.create(parent_run_id=root["id"])
    assert (await api.do(root, "cancel", reason="é" * 9_000, force=True))[
        "stop_reason"
    ] == "é" * 9_000
    assert (await api.reread(child))["stop_reason"] == "é" * 1_000 + "… [cut]"


async def test_a_corrupt_descendant_blocks_no_other_tree(api, reap, sql, monkeypatch):
    monkeypatch.setattr("runtally.engine.workspace_tasks.BACK_OFF_S", 0)
    first, second = await api.running(), await api.running()
    await api.running(parent_run_id=first["id"], name="corrupt")
    await sql.execute("ALTER TABLE runs ADD CHECK (name <> 'corrupt' OR stop IS NULL)")
    for root in (first, second):
        await create_many(api, LARGE, parent_run_id=root["id"])
        await api.do(root, "cancel")
    await reap(0)
    assert await states(sql) == {"running requested": 2 * LARGE + 2, "running": 1}


async def test_a_childs_finish_loads_none_of_its_conversations_paused_runs(api, runs_loaded):
    parent = await api.running(session_id="chat")
    paused, child = [await api.running(session_id="chat", parent_run_id=parent["id"]) for _ in "ab"]
    await api.do(paused, "pause", id="q", question="?")
    runs_loaded.clear()
    await api.do(child, "finish", status="completed")
    assert runs_loaded == {child["id"]}
