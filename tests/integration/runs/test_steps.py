"""What a run did: its tool calls, charges, questions and cancels."""

import asyncio
import json
from uuid import uuid4

import pytest

from runtally.contract import limits
from runtally.features.maintenance import retention
from runtally.features.maintenance.retention import apply_retention
from runtally.features.runs.rules import steps as rules
from runtally.models import runs as models
from tests.support.api import ok, rejected
from tests.support.credits import charge, configure
from tests.support.databases import not_on_citus
from tests.support.migrations import blocked_backend, open_transaction
from tests.support.steps import at, tool_step


async def report(api, run, *steps):
    return await api.do(run, "steps", steps=steps)


async def steps_of(api, run, *names, **query):
    steps = await api.paginate(f"/v1/runs/{run['id']}/steps", **query)
    return [tuple(step.get(name) for name in names) for step in steps] if names else steps


async def in_tools(api, run, *ids):
    active = [{"id": id_, "name": "search", "started_at": at(0)} for id_ in ids]
    await api.do(run, "heartbeat", tool_progress={"active_tools": active})


async def test_every_kind_is_listed_oldest_first(api, connect):
    run = await api.running()
    tokens = {"input_tokens": 90, "output_tokens": 10, "model": "m"}
    await charge(api, run, 7, "advisor", id="u", occurred_at=at(5), **tokens)
    failed = tool_step("b", 9, status="error", error="No", input={"q": [1]}, output="text")
    reply = await report(api, run, failed, tool_step("a", 1))
    assert reply == {"status": "running", "stop": False, "dropped_steps": 0}
    for number in 1, 2:
        await api.do(run, "pause", id=f"q{number}", question=f"Go {number}?")
        await api.do(run, "answer", id=f"q{number}", answer={"go": number}, answered_by="ops")
        await api.do(run, "resume", id=f"q{number}", worker="w1")
    writer = await connect(api, "write")
    for _ in range(2):
        await writer.do(run, "cancel", reason="Too slow")
    await (await connect(api, "admin")).batch(("cancel", run["id"], {"force": True}))
    await api.do(run, "cancel", reason="It has already ended", force=True)

    steps = await steps_of(api, run)
    assert steps[0] == tool_step("a", 1, kind="tool")
    assert steps[1] == tokens | {
        "kind": "model",
        "pricing": "reported",
        "name": "m",
        "started_at": at(5),
        "ended_at": at(5),
        "status": "ok",
        "id": "u",
        "role": "advisor",
        "tokens": 100,
        "calls": 1,
        "credits": 7,
    }
    assert steps[2] == failed | {"kind": "tool"}
    rest = await steps_of(api, run, "kind", "status", "question", "answer", "answered_by")
    assert rest[3:5] == [("question", "answered", f"Go {n}?", {"go": n}, "ops") for n in (1, 2)]
    assert (await steps_of(api, run, "kind", "status", "reason", "key_name"))[5:] == [
        ("stop", "requested", "Too slow", "write"),
        ("stop", "forced", None, "admin"),
    ]


@pytest.mark.parametrize("limit", [1, 2, 7])
async def test_pages_skip_and_repeat_nothing_among_steps_of_the_same_time(api, limit):
    run = await api.running()
    await report(api, run, *(tool_step(n, n // 6) for n in range(12)))
    for n in range(6):
        await charge(api, run, 1, id=f"u{n}", occurred_at=at(n // 3))
    await api.do(run, "pause", id="q", question="?")
    await charge(api, run, 1, id="last")
    assert " ".join(id_ for (id_,) in await steps_of(api, run, "id", limit=limit)) == (
        "u0 u1 u2 0 1 2 3 4 5 u3 u4 u5 6 7 8 9 10 11 q last"
    )
    cursor = (await api.read(f"/v1/runs/{run['id']}/steps", limit=limit))["next_cursor"]
    other = await api.running()
    rejected(await api.get(f"/v1/runs/{other['id']}/steps?cursor={cursor}"), 400, "invalid_cursor")


async def test_a_page_ends_with_the_step_that_reaches_its_size(api, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_BYTES", 250)
    run = await api.running()
    await report(api, run, *(tool_step(n, n, output="é" * 50) for n in range(7)))
    assert len((await api.read(f"/v1/runs/{run['id']}/steps"))["items"]) == 3
    assert await steps_of(api, run, "output") == [("é" * 50,)] * 7


async def test_an_unanswered_question_is_pending_and_then_closed(api):
    run = await api.running()
    await api.do(run, "pause", id="q1", question="First?")
    await api.do(run, "answer", id="q1", answer="Yes")
    await api.do(run, "resume", id="q1", worker="w1")
    await api.do(run, "pause", id="q2", question="Second?")
    step = (await steps_of(api, run))[1]
    assert (step["status"], step["ended_at"], step.get("answer")) == ("pending", None, None)
    ended = await api.do(run, "finish", status="completed")
    step = (await steps_of(api, run))[1]
    assert (step["status"], step["ended_at"]) == ("closed", ended["ended_at"])


async def test_a_run_that_an_older_release_wrote_has_its_last_question_and_its_cancel(api, sql):
    run = await api.running()
    await api.do(run, "pause", id="q", question="Go on?")
    await api.do(run, "answer", id="q", answer=["yes"], answered_by="ops")
    await api.do(run, "cancel", reason="No")
    expected = await steps_of(api, run)
    del expected[1]["key_name"]
    await sql.execute("DELETE FROM steps")
    assert await steps_of(api, run) == expected


async def test_a_descendant_shows_the_cancel_that_it_inherited(api):
    parent = await api.running()
    child = await api.running(parent_run_id=parent["id"])
    await api.do(parent, "cancel", reason="All of it")
    await api.do(child, "cancel", reason="This one", force=True)
    assert await steps_of(api, child, "reason") == [("All of it",), ("This one",)]
    late = await api.running(parent_run_id=parent["id"])
    await api.do(parent, "cancel", force=True)
    assert await steps_of(api, child, "status") == [("requested",), ("forced",)]
    assert await steps_of(api, late, "status") == [("forced",)]


async def test_a_tool_that_is_active_at_the_end_is_interrupted_unless_it_reports(api, reap):
    run = await api.running()
    await in_tools(api, run, "reported", "late", "lost")
    await report(api, run, tool_step("reported"))
    await reap(61)
    assert await steps_of(api, run, "id", "status") == [
        ("reported", "ok"),
        ("late", "interrupted"),
        ("lost", "interrupted"),
    ]
    assert (await report(api, run, tool_step("late", output="sent")))["stop"]
    assert (await steps_of(api, run, "status", "output", "ended_at"))[1:] == [
        ("ok", "sent", at(1)),
        ("interrupted", None, (await api.reread(run))["ended_at"]),
    ]


@pytest.mark.parametrize(("worker", "statuses"), [("w1", []), ("w2", ["interrupted"])])
async def test_a_tool_is_interrupted_when_another_worker_resumes_its_run(api, worker, statuses):
    run = await api.running()
    await in_tools(api, run, "asking")
    await api.do(run, "pause", id="q", question="?")
    await api.do(run, "answer", id="q", answer=1)
    await api.do(run, "resume", id="q", worker=worker)
    assert [status for (status,) in await steps_of(api, run, "status")] == [*statuses, "answered"]


async def test_a_step_is_stored_once_and_its_id_cannot_be_reused(api):
    run = await api.running()
    await report(api, run, tool_step("a:b", input={"x": 1, "y": 2}), tool_step("c"), tool_step("c"))
    await report(api, run, tool_step("a:b", input={"y": 2, "x": 1}))
    reused = await api.command(
        run, "steps", steps=[tool_step("new"), tool_step("c", output="other")]
    )
    assert "'c'" in rejected(reused, 422, "idempotency_conflict")["detail"]
    assert await steps_of(api, run, "id") == [("a:b",), ("c",)]


async def test_steps_past_the_limit_are_counted_once(api, monkeypatch):
    for module in rules, models:
        monkeypatch.setattr(module, "RUN_TOOL_STEPS", 3)
    run = await api.running()
    await in_tools(api, run, "4", "active")
    for first, dropped in (0, 1), (0, 1), (2, 3):
        reply = await report(api, run, *(tool_step(n) for n in range(first, first + 4)))
        assert reply["dropped_steps"] == dropped
    await charge(api, run, 1)
    await api.do(run, "finish", status="completed")
    page = await api.read(f"/v1/runs/{run['id']}/steps")
    assert [step["kind"] for step in page["items"]] == ["tool"] * 3 + ["model"]
    assert page["dropped_steps"] == 4


@pytest.mark.parametrize("in_batch", [False, True])
async def test_texts_are_cut_and_stay_text(api, in_batch):
    run, dense = await api.running(), [0] * 150_000
    steps = [
        tool_step(1, error="é" * 9_000, input=dense, output="a\0b"),
        tool_step(2, input={"k": "\ud800"}),
    ]
    path, body = f"/v1/runs/{run['id']}/steps", {"steps": steps}
    if in_batch:
        path, body = "/v1/batch", {"commands": [{"op": "steps", "run_id": run["id"], "body": body}]}
    ok(await api.post(path, content=json.dumps(body)))
    first, second = await steps_of(api, run)
    for name, start in ("error", "éé"), ("input", "[0,0,"):
        assert first[name].startswith(start) and first[name].endswith(limits.CUT_MARK)
        assert 16_380 < len(first[name].encode()) <= 16_384
    assert (first["output"], second["input"]) == ("a\ufffdb", {"k": "\ufffd"})


async def test_a_batch_of_many_steps_is_applied_in_slices_and_in_order(api):
    run_id = str(uuid4())
    reports = [
        {"steps": [tool_step(n, n) for n in range(at, at + 900)]} for at in range(0, 4_500, 900)
    ]
    results = await api.batch(
        ("create", run_id, {"agent": "helper"}),
        *(("steps", run_id, body) for body in reports),
        ("steps", run_id, {}),
        ("finish", run_id, {"status": "completed"}),
    )
    assert [result["status"] for result in results] == [201, *[200] * 5, 400, 200]
    listed = await steps_of(api, {"id": run_id}, "id", limit=1_000)
    assert listed == [(str(n),) for n in range(4_500)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ended_at": at(-1)}, "before its `started_at`"),
        ({"status": "interrupted"}, "status"),
        ({"kind": "model"}, "Unknown field"),
    ],
)
async def test_a_bad_step_is_rejected(api, change, cause):
    response = await api.command(await api.running(), "steps", steps=[tool_step(1) | change])
    assert cause in rejected(response, 400, "invalid_request")["detail"]


async def test_a_new_step_is_a_sign_of_life_and_feeds_the_audits_drift(api, reap):
    blueprint = {"tools": [{"name": "declared"}]}
    ok(await api.put("/v1/agents/helper/blueprint", json=blueprint))
    run = await api.running()
    await reap(50)
    await report(api, run, tool_step(1, name="undeclared"))
    await reap(50)
    assert (await api.reread(run))["status"] == "running"
    assert "undeclared" in json.dumps((await api.read("/v1/agents/helper/audit"))["drift"])


@pytest.mark.parametrize("expired_by", ["this release", "an older one"])
async def test_retention_hides_and_then_erases_the_texts(
    api, service, sql, monkeypatch, expired_by
):
    monkeypatch.setattr(retention, "STEP_TEXTS_PER_STATEMENT", 3)
    secrets = {"error": "secret", "input": ["secret"], "output": "secret"}
    *runs, live = [await api.running() for _ in range(3)]
    for run in *runs, live:
        await report(api, run, *(tool_step(n, **secrets) for n in range(5)))
    for run in runs:
        await api.do(run, "pause", id="q", question="secret")
        await api.do(run, "answer", id="q", answer="secret")
        await api.do(run, "cancel", reason="secret")
    if expired_by == "this release":
        await configure(api, retention_policy={"private_history_days": 0})
    else:
        await sql.execute("UPDATE runs SET private_history_expired_at = ended_at")
        assert "secret" not in json.dumps(await steps_of(api, runs[0]))

    await apply_retention(service)
    await report(api, runs[0], tool_step("late", **secrets))
    with_texts = "SELECT DISTINCT run_id::text FROM steps WHERE texts IS NOT NULL"
    assert await sql.fetch(with_texts) == [(live["id"],)]
    assert await sql.fetch("SELECT id::text FROM runs WHERE has_step_texts") == [(live["id"],)]
    steps = await steps_of(api, runs[0])
    assert len(steps) == 8 and "secret" not in json.dumps(steps)


@not_on_citus("the wait for a row's lock is on a worker")
async def test_texts_are_all_erased_when_another_process_erases_some_first(
    api, service, sql, database_url, monkeypatch
):
    monkeypatch.setattr(retention, "STEP_TEXTS_PER_STATEMENT", 2)
    run = await api.running()
    await report(api, run, *(tool_step(n, n, output="secret") for n in range(5)))
    await api.do(run, "finish", status="completed")
    await sql.execute("UPDATE runs SET private_history_expired_at = ended_at")
    async with open_transaction(database_url, "UPDATE steps SET texts = NULL WHERE position < 2"):
        erasing = asyncio.create_task(apply_retention(service))
        await blocked_backend(sql, "UPDATE steps")
    await erasing
    assert await sql.fetchval("SELECT count(texts) FROM steps") == 0
