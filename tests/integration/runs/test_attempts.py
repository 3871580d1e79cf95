"""Retries and releases: a run's successor, and the limits and stops that span its attempts."""

from uuid import uuid4

import pytest

from tests.support.api import ok, rejected
from tests.support.credits import balances, charge, differences, hold, prepay
from tests.support.queue import (
    RETRYABLE,
    claim,
    claimed_id,
    fail,
    seconds_between,
    successor,
)
from tests.support.runs import assert_listed_as_read, cause_of, create_many

AT_ONCE = {"max_attempts": 5, "retry_delay_s": 0}


async def test_a_successor_inherits_the_job_and_is_linked_to_it(api, service):
    parent = await api.running(agent="boss", metadata={"team": "a"})
    limits = {"heartbeat_timeout_s": 7, "queue_timeout_s": 8, "max_duration_s": 9, "budget": 10}
    job = {"name": "n", "input": {"a": [1]}, "origin": "email", "parent_run_id": parent["id"]}
    job |= limits | AT_ONCE
    run = await api.running(**job, metadata={"k": "v"}, advisor={"calls_allowed": 3})
    await charge(api, run, 4)
    failed = await fail(api, run)

    second = await successor(api, run)
    for attempt in await api.reread(failed), second:
        assert {name: attempt[name] for name in job} == job
        assert (attempt["metadata"], attempt["session_id"]) == ({"team": "a", "k": "v"}, run["id"])
    assert (second["status"], second["attempt"], second["credits"]) == ("queued", 2, None)
    assert second["previous_attempt_run_id"] == second["first_attempt_run_id"] == run["id"]
    assert (second["advisor"]["calls_allowed"], second.get("worker")) == (3, None)
    assert second["id"] in failed["error"]["next_step"]
    assert await fail(api, run) == failed  # a retried request queues no second successor

    third = await successor(api, await fail(api, await claim(api)))
    assert (third["attempt"], third["input"]) == (3, job["input"])
    assert (third["previous_attempt_run_id"], third["first_attempt_run_id"]) == (
        second["id"],
        run["id"],
    )
    assert len(await assert_listed_as_read(api)) == 4
    assert await differences(service, api) == []


async def test_the_delay_doubles_up_to_an_hour_until_the_attempts_are_used_up(api, clock):
    await clock.freeze()
    run = await api.running(max_attempts=4, retry_delay_s=1_000)
    for delay_s in 1_000, 2_000, 3_600:
        ended = await fail(api, run)
        queued = await successor(api, run)
        assert seconds_between(ended["ended_at"], queued["available_at"]) == pytest.approx(delay_s)
        await clock.advance(delay_s - 1)
        assert await claim(api) is None
        problem = rejected(
            await api.command(queued, "start", worker="w"), 409, "invalid_transition"
        )
        assert "not available until" in problem["detail"]
        await clock.advance(2)
        run = await claim(api)
        assert run["id"] == queued["id"]
    assert "next_attempt_run_id" not in await fail(api, run)


async def test_a_delayed_attempt_holds_up_no_other_run_and_keeps_its_place(api, reap):
    run = await fail(api, await api.running(max_attempts=2, retry_delay_s=10))
    first, _ = await api.create(), await api.create()
    assert await claimed_id(api) == first["id"]
    await reap(11)
    assert await claimed_id(api) == run["next_attempt_run_id"]


async def test_a_step_back_of_the_clock_does_not_prolong_a_delay(api, reap):
    run = await fail(api, await api.running(max_attempts=2, retry_delay_s=10))
    await reap(0)
    await reap(-86_400, outage=True)
    await reap(11)
    assert await claimed_id(api) == run["next_attempt_run_id"]


@pytest.mark.parametrize(
    ("ending", "is_retried"),
    [
        ({"status": "error", "error": {"class": "upstream_error"}}, True),
        ({"status": "error", "error": {"class": "upstream_error", "retryable": False}}, False),
        ({"status": "error", "error": {"class": "bug"}}, False),
        ({"status": "error"}, False),
        ({"status": "cancelled", "error": RETRYABLE}, False),
        ({"status": "completed"}, False),
    ],
)
async def test_only_a_retryable_error_is_retried(api, ending, is_retried):
    ended = await api.do(await api.running(**AT_ONCE), "finish", **ending)
    assert ("next_attempt_run_id" in ended) == is_retried


async def test_of_the_timeouts_only_a_lost_heartbeat_is_retried(api, reap):
    lost = await api.running(**AT_ONCE, heartbeat_timeout_s=5)
    queued = await api.create(**AT_ONCE, queue_timeout_s=5)
    slow, paused = await api.running(**AT_ONCE, max_duration_s=5), await api.running(**AT_ONCE)
    await api.do(paused, "pause", id="q", question="?", timeout_s=5)
    await reap(6)
    assert {
        await cause_of(api, run): bool(await successor(api, run))
        for run in (lost, queued, slow, paused)
    } == {
        "heartbeat_lost": True,
        "queue_timeout": False,
        "max_duration": False,
        "input_timeout": False,
    }


async def test_a_successors_queue_timeout_counts_from_when_it_is_available(api, reap):
    run = await fail(api, await api.running(max_attempts=3, retry_delay_s=100, queue_timeout_s=10))
    await reap(109)
    assert (await successor(api, run))["status"] == "queued"
    await reap(2)
    assert (await successor(api, run))["cause"] == "queue_timeout"


async def test_many_later_attempts_are_reaped_together(api, reap, service):
    run_ids = await create_many(api, 50, **AT_ONCE, input="in", budget=5)
    for attempt in 2, 3:
        await reap(61)
        queued = await api.paginate("/v1/runs", status="queued", limit=100)
        assert {run["first_attempt_run_id"] for run in queued} == set(run_ids)
        assert {run["attempt"] for run in queued} == {attempt}
        await api.batch(*(("start", run["id"], {"worker": "w"}) for run in queued))
    assert (await api.reread(queued[0]))["input"] == "in"
    assert await differences(service, api) == []


async def test_the_input_is_inherited_within_one_commit_and_outlives_its_first_attempt(api, sql):
    run = {"id": str(uuid4())}
    await api.batch(
        ("create", run["id"], {"agent": "helper", "input": [1], **AT_ONCE}),
        ("finish", run["id"], {"status": "error", "error": RETRYABLE}),
    )
    await sql.execute("DELETE FROM run_payloads WHERE run_id = $1", run["id"])
    assert (await claim(api))["input"] == [1]


async def test_a_retry_stops_the_attempts_descendants_and_those_that_come_late(api):
    run = await api.running(**AT_ONCE)
    child = await api.running(agent="child", parent_run_id=run["id"], **AT_ONCE)
    grandchild = await api.create("child", parent_run_id=child["id"])
    await fail(api, run)
    assert (await api.do(child, "heartbeat"))["stop"]
    assert (await api.reread(grandchild))["status"] == "cancelled"
    assert "next_attempt_run_id" not in await fail(api, child)

    assert (await api.create("child", parent_run_id=run["id"]))["status"] == "cancelled"
    late = await api.running(agent="child", parent_run_id=grandchild["id"])
    assert (await charge(api, late, 1))["stop"]


async def test_a_late_child_of_a_stopped_run_is_neither_retried_nor_requeued(api):
    parent = await api.running()
    await api.do(parent, "cancel")
    failing, releasing = [await api.running(parent_run_id=parent["id"], **AT_ONCE) for _ in "ab"]
    await fail(api, failing)
    assert (await api.do(releasing, "release", worker="w1"))["cause"] == "cancelled"
    assert len(await api.paginate("/v1/runs")) == 3


@pytest.mark.parametrize("named", range(3))
async def test_cancelling_any_attempt_stops_the_live_one(api, named):
    attempts = [await api.running(**AT_ONCE)]
    for _ in range(2):
        await fail(api, attempts[-1])
        attempts.append(await claim(api))
    child = await api.create("child", parent_run_id=attempts[2]["id"])

    for _ in range(2):
        assert (await api.do(attempts[named], "cancel"))["id"] == attempts[named]["id"]
    assert (await api.do(attempts[2], "heartbeat"))["stop"]
    assert await cause_of(api, child) == "cancelled"
    assert "next_attempt_run_id" not in await fail(api, attempts[2])
    assert [await cause_of(api, run) for run in attempts] == ["flaky"] * 3


async def test_a_job_that_has_ended_cannot_be_cancelled_by_an_earlier_attempt(api):
    run = await fail(api, await api.running(**AT_ONCE))
    await api.do(await claim(api), "finish", status="completed")
    problem = rejected(await api.command(run, "cancel"), 409, "invalid_transition")
    assert problem["run_status"] == "completed"


@pytest.mark.parametrize("overspender", ["first", "last", "child"])
async def test_a_budget_covers_every_attempt_and_their_descendants(api, service, overspender):
    first = await api.running(**AT_ONCE, budget=10)
    await charge(api, await api.running(agent="child", parent_run_id=first["id"]), 3)
    await fail(api, first)
    second = await claim(api)
    await charge(api, second, 4)
    await api.do(second, "release", worker="w1")
    last = await claim(api)
    child = await api.running(agent="child", parent_run_id=last["id"])
    rejected(await hold(api, child, 4), 402, "budget_exceeded")
    assert not (await charge(api, child, 3))["stop"]

    await charge(api, {"first": first, "last": last, "child": child}[overspender], 1)
    assert [(await api.do(run, "heartbeat"))["stop"] for run in (last, child)] == [True, True]
    assert "next_attempt_run_id" not in await fail(api, last)
    assert await differences(service, api) == []


@pytest.mark.parametrize("limit", ["budget", "parent's budget", "prepaid"])
@pytest.mark.parametrize("holder", ["run", "child"])
async def test_under_a_limit_a_successor_waits_for_the_dead_attempts_holds(
    api, clock, reap, limit, holder
):
    fields = {"budget": 10} if limit == "budget" else {}
    if limit == "prepaid":
        await prepay(api, 10)
    elif limit != "budget":
        parent = await api.running(agent="boss", budget=10, heartbeat_timeout_s=None)
        fields = {"parent_run_id": parent["id"]}
    run = await api.running(**AT_ONCE, **fields)
    child = await api.running(agent="child", parent_run_id=run["id"], heartbeat_timeout_s=5)
    held = ok(await hold(api, run if holder == "run" else child, 10, ttl_s=600), 201)
    await reap(6)
    await reap(60)

    assert (await successor(api, run))["available_at"] == held["expires_at"]
    assert await claim(api) is None
    await clock.advance(540)
    ok(await hold(api, await claim(api), 10), 201)


async def test_the_wait_ends_when_the_last_hold_closes_but_not_before_the_delay(api, reap):
    run = await api.running(max_attempts=2, retry_delay_s=30, budget=10)
    for hold_id in "ab":
        ok(await hold(api, run, 5, id=hold_id), 201)
    await reap(61)
    await charge(api, run, 1, hold_id="a")
    before = await successor(api, run)
    assert seconds_between(before["started_at"], before["available_at"]) > 500
    ok(await api.delete(f"/v1/runs/{run['id']}/holds/b"), 204)
    assert await claim(api) is None
    await reap(31)
    assert await claimed_id(api) == before["id"]


async def test_without_a_limit_it_does_not_wait_for_holds(api, reap):
    run = await api.running(**AT_ONCE)
    ok(await hold(api, run, 10), 201)
    await reap(61)
    assert (await claim(api))["attempt"] == 2


async def test_a_release_requeues_the_run_at_once_and_uses_no_attempt(api):
    run = await api.running(input="in", budget=10, retry_delay_s=100)
    ok(await hold(api, run, 10), 201)
    child = await api.create("child", parent_run_id=run["id"])
    rejected(await api.command(run, "release", worker="w2"), 409, "invalid_transition")

    released = await api.do(run, "release", worker="w1")
    assert (released["status"], released["cause"]) == ("cancelled", "released")
    assert await balances(api) == (0, 0, 0)
    assert await cause_of(api, child) == "cancelled"
    assert await api.do(run, "release", worker="w1") == released
    again = await claim(api, "w2")
    assert (again["id"], again["attempt"]) == (released["next_attempt_run_id"], 1)
    assert again["input"] == "in"
    assert "next_attempt_run_id" not in await fail(api, again)


async def test_a_released_paused_run_keeps_its_question_and_has_no_worker(api):
    run = await api.running()
    for number, worker in enumerate(["w1", "w1", "w2"]):
        ok(await hold(api, run, 10), 201)
        await api.do(run, "pause", id=f"q{number}", question="?", worker="w1")
        released = await api.do(run, "release", worker="w1")
        assert (released["status"], released["input_status"]) == ("awaiting_input", "pending")
        assert "released_at" in released and (await balances(api))[1] == 0
        assert (await api.do(run, "heartbeat", worker="w1"))["stop"]
        late = await api.command(run, "finish", status="cancelled", worker="w1")
        assert "has released it" in rejected(late, 409, "invalid_transition")["detail"]
        assert await claim(api) is None
        await api.do(run, "answer", id=f"q{number}", answer=number)
        assert (await claim(api, worker))["answer"] == number
    repeated = await api.do(run, "release", worker="w1")
    assert (repeated["status"], repeated["worker"]) == ("running", "w2")


@pytest.mark.parametrize("is_paused", [False, True])
async def test_releasing_a_run_that_was_told_to_stop_ends_it(api, is_paused):
    run = await api.running(**AT_ONCE)
    await api.do(run, "cancel")
    if is_paused:
        await api.do(run, "pause", id="q", question="?")
    released = await api.do(run, "release", worker="w1")
    assert (released["status"], released["cause"]) == ("cancelled", "cancelled")
    assert await claim(api) is None


async def test_only_a_held_agent_run_can_be_released(api):
    tests = ok(await api.post("/v1/test-runs", json={"agent": "a", "complete": False}), 201)
    rejected(await api.command(tests, "release", worker="w1"), 400, "invalid_request")
    for run in await api.create(), await fail(api, await api.running()):
        rejected(await api.command(run, "release", worker="w1"), 409, "invalid_transition")


async def test_a_retry_keeps_its_place_among_the_turns_of_its_conversation(api):
    earlier, turn, later = [await api.running(session_id="chat") for _ in range(3)]
    await api.do(later, "pause", id="q", question="?")
    await api.do(turn, "release", worker="w1")
    await api.do(await claim(api), "finish", status="completed")
    assert (await api.do(earlier, "pause", id="q", question="?"))["input_expired"]
    await api.do(later, "answer", id="q", answer="Still wanted")


@pytest.mark.parametrize("newer_is_retried", [False, True])
async def test_an_older_turns_retry_does_not_hide_a_newer_completed_turn(api, newer_is_retried):
    older, asking, newer = [await api.running(session_id="chat") for _ in range(3)]
    if newer_is_retried:
        await api.do(newer, "release", worker="w1")
        newer = await claim(api)
    await api.do(newer, "finish", status="completed")
    await api.do(older, "release", worker="w1")
    await api.do(await claim(api), "finish", status="completed")
    assert (await api.do(asking, "pause", id="q", question="?")).get("input_expired") is True


async def test_a_replaced_attempts_child_cannot_take_the_successors_credits(api):
    run = await api.running(**AT_ONCE, budget=10)
    child = await api.running(agent="child", parent_run_id=run["id"])
    await fail(api, run)
    rejected(await hold(api, child, 10), 409, "invalid_transition")
    ok(await hold(api, await claim(api), 10), 201)


async def test_a_child_that_dies_with_its_parent_is_refunded_and_not_retried(api, reap):
    await prepay(api, 100)
    run = await api.running(**AT_ONCE, heartbeat_timeout_s=55)
    child = await api.running(agent="child", parent_run_id=run["id"], **AT_ONCE)
    await charge(api, child, 7)
    await reap(56)
    await reap(5)
    child = await api.reread(child)
    assert (child["cause"], child["refunded_micro_usd"]) == ("heartbeat_lost", 7)
    assert "next_attempt_run_id" not in child
