"""The commands of an agent run: state changes, retries, cancellation and batches."""

from uuid import uuid4

import pytest

from tests.support.api import ok, rejected


async def paused(api, **fields):
    run = await api.running(**fields)
    return await api.do(run, "pause", id="q1", question="Go on?")


async def answered(api, **fields):
    return await api.do(await paused(api, **fields), "answer", id="q1", answer="yes")


def progress(completed_count, *names):
    tools = [{"id": name, "name": name, "started_at": "2026-01-01T00:00:00Z"} for name in names]
    return {"active_tools": tools, "completed_count": completed_count}


async def test_a_run_goes_through_every_live_state_and_completes(api, sql):
    run = await api.create(input={"task": 1}, metadata={"team": "a"})
    assert run["status"] == "queued"
    assert run["thread_id"] == run["session_id"]
    assert [run[name] for name in ("credits", "tokens", "usage_by_role", "tool_progress")] == [
        None
    ] * 4

    assert (await api.do(run, "start", worker="w1"))["status"] == "running"
    asked = await api.do(run, "pause", id="q1", question="Go on?")
    assert (asked["status"], asked["input_status"]) == ("awaiting_input", "pending")
    assert (asked["question"]["text"], asked["input_expired"]) == ("Go on?", False)
    reply = await api.do(run, "answer", id="q1", answer={"go": True}, answered_by="on-call")
    assert (reply["input_status"], reply["resume_status"]) == ("answered", "pending")
    resumed = await api.do(run, "resume", id="q1", worker="w2")
    assert (resumed["worker"], resumed["resume_status"]) == ("w2", "resumed")
    await api.do(run, "finish", status="COMPLETED", output=["done"])

    read = await api.reread(run)
    assert (read["status"], read["started_at"]) == ("completed", run["started_at"])
    assert (read["input"], read["output"]) == ({"task": 1}, ["done"])
    assert (read["answer"], read["answered_by"]) == ({"go": True}, "on-call")
    assert not {"error", "question"} & read.keys()
    events = await sql.fetch("SELECT seq, type FROM events ORDER BY seq")
    names = ["created", "started", "paused", "answered", "resumed", "ended"]
    assert [tuple(row) for row in events] == [(n, f"run.{x}") for n, x in enumerate(names, 1)]


async def test_late_retries_change_nothing(api):
    run = await api.create()
    steps = [
        ("start", {"worker": "w1"}),
        ("pause", {"id": "q1", "question": "?"}),
        ("answer", {"id": "q1", "answer": 1}),
        ("resume", {"id": "q1", "worker": "w2"}),
        ("pause", {"id": "q2", "question": "?"}),
        ("finish", {"status": "error"}),
    ]
    for done, (name, body) in enumerate(steps, 1):
        state = await api.do(run, name, **body)
        last_seq = (await api.read("/v1/workspace"))["last_seq"]
        for earlier, earlier_body in steps[:done]:
            assert await api.do(run, earlier, **earlier_body) == state
        assert (await api.read("/v1/workspace"))["last_seq"] == last_seq


async def test_a_different_body_with_the_same_id_is_rejected(api):
    run = await answered(api)
    rejected(
        await api.command(run, "pause", id="q1", question="Other"), 422, "idempotency_conflict"
    )
    rejected(await api.command(run, "answer", id="q1", answer="no"), 409, "already_answered")
    await api.do(run, "resume", id="q1", worker="w1")
    rejected(await api.command(run, "resume", id="q1", worker="w2"), 409, "invalid_transition")
    await api.do(run, "pause", id="q2", question="Next")
    rejected(await api.command(run, "answer", id="q1", answer="no"), 409, "already_answered")
    assert "answer" not in await api.reread(run)


@pytest.mark.parametrize("how", ["id", "header"])
async def test_a_retried_create_returns_the_current_state_of_the_run(api, how):
    body = {"agent": "a", "input": {"x": 1, "y": 2}} | ({"id": str(uuid4())} if how == "id" else {})
    headers = {"Idempotency-Key": "k"} if how == "header" else {}
    run = ok(await api.post("/v1/runs", json=body, headers=headers), 201)
    await api.do(run, "start", worker="w")
    again = ok(await api.post("/v1/runs", json=body | {"input": {"y": 2, "x": 1}}, headers=headers))
    assert (again["id"], again["status"]) == (run["id"], "running")
    other = await api.post("/v1/runs", json=body | {"name": "other"}, headers=headers)
    rejected(other, 422, "idempotency_conflict")


async def test_the_id_of_a_rejected_command_can_be_used_again(api):
    run = await api.create()
    problem = rejected(
        await api.command(run, "pause", id="q", question="?"), 409, "invalid_transition"
    )
    assert problem["run_status"] == "queued"
    await api.do(run, "start", worker="w")
    assert (await api.do(run, "pause", id="q", question="!"))["question"]["text"] == "!"


async def test_a_replaced_worker_is_fenced_off(api):
    run = await answered(api)
    before = await api.do(run, "resume", id="q1", worker="w2")
    heartbeat = await api.do(run, "heartbeat", worker="w1", tool_progress=progress(9))
    assert heartbeat == {"status": "running", "stop": True}
    for name, body in [("pause", {"id": "q2", "question": "?"}), ("finish", {"status": "error"})]:
        rejected(await api.command(run, name, worker="w1", **body), 409, "invalid_transition")
    assert (await api.read("/v1/runs"))["items"] == [before]


async def test_progress_never_decreases_except_after_a_resume(api):
    run = await api.running()
    await api.do(run, "heartbeat", tool_progress=progress(3, "search"))
    await api.do(run, "heartbeat", tool_progress=progress(2, "stale"))
    await api.do(run, "heartbeat")
    assert (await api.reread(run))["tool_progress"] == progress(3, "search")

    await api.do(run, "pause", id="q", question="?")
    assert await api.do(run, "heartbeat") == {"status": "awaiting_input", "stop": False}
    await api.do(run, "answer", id="q", answer=None)
    await api.do(run, "resume", id="q", worker="w2")
    await api.do(run, "heartbeat", tool_progress=progress(1))
    assert (await api.reread(run))["tool_progress"] == progress(1)

    ended = await api.do(run, "finish", status="completed")
    assert ended["tool_progress"] is None
    assert (await api.do(run, "heartbeat", tool_progress=progress(5)))["stop"]
    assert (await api.read("/v1/runs"))["items"] == [ended]


async def test_an_error_always_has_its_four_fields_and_states_the_charge(api):
    run = await api.running()
    ended = await api.do(run, "finish", status="error")
    assert (ended["cause"], ended["error"]["class"]) == ("unknown", "unknown")
    assert ended["error"]["message"].endswith("Nothing was charged.")
    assert ended["error"]["next_step"]
    assert ended["retryable"] is ended["error"]["retryable"] is False
    await api.do(run, "usage", id="late", role="executor", credits=7)
    assert "7 credits" in (await api.reread(run))["error"]["message"]


async def test_an_oversized_output_is_reported_and_the_run_still_ends(api):
    run = await api.running()
    ended = await api.do(run, "finish", status="completed", output="x" * 300_000)
    assert ended["status"] == "completed"
    assert ended["save_failure"]["content_refusals"][0]["path"] == "output"
    assert "output" not in await api.reread(run)


async def test_timestamps_are_validated_and_stored_in_utc(api):
    run = await api.running(started_at="2026-01-01T02:00:00.000001+02:00")
    assert run["started_at"] == "2026-01-01T00:00:00.000001Z"
    early = await api.command(run, "finish", status="completed", ended_at="2026-01-01T00:00:00")
    rejected(early, 400, "invalid_request")
    ahead = await api.post("/v1/runs", json={"agent": "a", "started_at": "2999-01-01T00:00:00Z"})
    rejected(ahead, 400, "invalid_request")
    late = await api.command(run, "finish", status="completed", ended_at="2999-01-01T00:00:00Z")
    assert "`ended_at` is more than 5 minutes" in rejected(late, 400, "invalid_request")["detail"]


async def test_cancel_requests_a_stop_of_running_runs_and_ends_queued_ones(api):
    root = await api.running()
    middle = await api.running(parent_run_id=root["id"])
    queued = await api.create(parent_run_id=middle["id"])
    working = await api.running(parent_run_id=middle["id"])
    unrelated = await api.create()
    await api.do(middle, "finish", status="completed")

    asked = await api.do(root, "cancel", reason="Not needed")
    assert (asked["status"], asked["command_state"]) == ("running", "requested")
    assert (await api.reread(queued))["status"] == "cancelled"
    assert (await api.do(working, "heartbeat"))["stop"]
    assert (await api.reread(unrelated))["status"] == "queued"

    done = await api.do(root, "finish", status="completed")
    assert (done["status"], done["command_state"]) == ("completed", "done")
    assert await api.do(root, "cancel") == done
    rejected(await api.command(middle, "cancel"), 409, "invalid_transition")
    forced = await api.do(working, "cancel", force=True)
    assert (forced["status"], forced["command_state"]) == ("cancelled", "forced")


async def test_children_created_after_a_stop_request_stop_when_their_parent_finishes(api):
    root = await api.running()
    await api.do(root, "cancel")
    queued = await api.create(parent_run_id=root["id"])
    working = await api.running(parent_run_id=root["id"])
    await api.do(root, "finish", status="cancelled")
    assert (await api.reread(queued))["status"] == "cancelled"
    assert (await api.do(working, "heartbeat"))["stop"]


async def test_a_continuation_cannot_escape_a_stop_request(api):
    run = await api.running()
    await api.do(run, "cancel")
    await api.do(run, "pause", id="q1", question="Go on?")
    await api.do(run, "answer", id="q1", answer="yes")
    continuation = await api.post("/v1/runs", json={"agent": "a", "resume_run_id": run["id"]})
    assert "asked to stop" in rejected(continuation, 409, "invalid_transition")["detail"]


async def test_a_later_turn_expires_a_question_and_a_sub_agent_does_not(api):
    earlier = await api.running(session_id="s")
    run = await paused(api, session_id="s")
    slow = await api.running(session_id="s")
    child = await api.running(session_id="s", parent_run_id=earlier["id"])
    failed = await api.running(session_id="s")
    later = await api.running(session_id="s")
    await api.do(earlier, "finish", status="completed")
    await api.do(child, "finish", status="completed")
    await api.do(failed, "finish", status="error")
    assert (await api.reread(run))["input_expired"] is False

    await api.do(later, "finish", status="completed")
    assert (await api.reread(run))["input_expired"] is True
    rejected(await api.command(run, "answer", id="q1", answer="x"), 409, "input_expired")
    assert (await api.do(slow, "pause", id="q", question="?"))["input_expired"] is True


async def test_an_answered_run_can_be_continued_only_once(api):
    waiting = await paused(api)
    early = await api.post("/v1/runs", json={"agent": "a", "resume_run_id": waiting["id"]})
    rejected(early, 409, "invalid_transition")

    old = await answered(api, session_id="s")
    new = await api.create(resume_run_id=old["id"])
    assert (new["session_id"], new["resume_run_id"]) == ("s", old["id"])
    old = await api.reread(old)
    assert (old["status"], old["stop_reason"]) == ("completed", "continued")
    assert (old["resume_status"], old["continuation_run_id"]) == ("continued", new["id"])
    second = await api.post("/v1/runs", json={"agent": "a", "resume_run_id": old["id"]})
    rejected(second, 409, "invalid_transition")


async def test_children_inherit_metadata_and_nest_to_a_limit(api):
    run = await api.create(metadata={"team": "a", "tier": "1"})
    for _ in range(16):
        run = await api.create(parent_run_id=run["id"], metadata={"tier": "2"})
    assert run["metadata"] == {"team": "a", "tier": "2"}
    deeper = await api.post("/v1/runs", json={"agent": "a", "parent_run_id": run["id"]})
    rejected(deeper, 400, "invalid_request")


async def test_a_batch_applies_in_order_and_a_bad_command_fails_alone(api):
    first, second, missing = (str(uuid4()) for _ in range(3))
    commands = [
        ("create", first, {"agent": "a", "status": "running", "session_id": "s"}),
        ("create", second, {"agent": "a", "session_id": "s"}),
        ("pause", first, {"id": "q", "question": "nul\0"}),
        ("start", missing, {"worker": "w"}),
        ("usage", second, {"id": "u", "role": "executor", "credit": 5}),
        ("usage", second, {"id": "nul\0", "role": "executor", "credits": 5}),
        ("usage", second, {"id": "u", "role": "executor", "credits": 5}),
        ("finish", second, {"status": "completed"}),
        ("answer", first, {"id": "q", "answer": 1}),
        ("dance", first, None),
    ]
    statuses = [201, 201, 200, 404, 400, 400, 200, 200, 409, 400]
    assert [result["status"] for result in await api.batch(*commands)] == statuses
    assert [result["status"] for result in await api.batch(*commands)] == [200, 200, *statuses[2:]]
    newer, older = await api.paginate("/v1/runs")
    assert (newer["id"], newer["credits"]) == (second, 5)
    assert (older["input_expired"], older["question"]["text"]) == (True, "nul\ufffd")
