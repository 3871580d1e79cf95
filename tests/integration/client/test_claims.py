"""`claim_run`, the retries and releases of a live run, and fencing."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

import runtally
from runtally import AsyncClient, NonRetryable, RunStopped
from tests.support.clients import eventually, on_question
from tests.support.relay import LOSE_REPLY
from tests.support.workers import attempts, endings


def queue_job(client, **options):
    return client.create_run("agent", **{"max_attempts": 3, "retry_delay_s": 0, **options})


def test_a_claimed_run_describes_its_job_and_sends_heartbeats_before_it_is_entered(
    client, fast_heartbeats
):
    assert client.claim_run("agent") is None
    job = queue_job(client, name="n", input=[1], metadata={"k": "v"})
    with pytest.raises(OSError), client.claim_run(["other", "agent"]):
        raise OSError
    run = client.claim_run("agent", wait_s=5)
    eventually(lambda: client.get_run(run.id).last_heartbeat_at)
    with run:
        assert (run.agent_name, run.name, run.input, run.metadata) == (
            "agent",
            "n",
            [1],
            {"k": "v"},
        )
        assert (run.job_id, run.attempt, run.question) == (job.id, 2, None)
    assert endings(client, job.id) == ["agent_error", "completed"]


def test_a_claim_whose_reply_is_lost_gets_the_same_run(client, proxied, relay):
    first, second, _ = (queue_job(client) for _ in range(3))
    relay.faults.append(LOSE_REPLY)
    with proxied.claim_run("agent") as run:
        assert run.id == first.id
    relay.faults += [LOSE_REPLY] * 4
    with pytest.raises(runtally.Unavailable):
        proxied.claim_run("agent", id="mine")
    with proxied.claim_run("agent", id="mine") as run:
        assert run.id == second.id


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (ValueError(), ["agent_error", "queued"]),
        (NonRetryable(), ["agent_error"]),
        (ExceptionGroup("tasks", [ValueError(), NonRetryable()]), ["agent_error"]),
        (runtally.BudgetExceeded("Spent."), ["budget_exceeded"]),
        (RunStopped("Stop."), ["unknown"]),
        (KeyboardInterrupt(), ["released", "queued"]),
    ],
)
def test_the_exception_decides_whether_a_job_is_tried_again(client, error, expected):
    job = queue_job(client)
    with pytest.raises(type(error)), client.claim_run("agent"):
        raise error
    assert endings(client, job.id) == expected


@pytest.mark.parametrize(("max_attempts", "retryable"), [(1, False), (2, True)])
def test_other_blocks_are_retryable_only_with_attempts_to_spare(client, max_attempts, retryable):
    queued = queue_job(client, max_attempts=max_attempts)
    for run in (client.take_run(queued.id), client.run("agent", max_attempts=max_attempts)):
        with pytest.raises(ValueError), run:
            raise ValueError
        stored = client.get_run(run.id)
        assert (stored.retryable, bool(stored.next_attempt_run_id)) == (retryable, retryable)


def test_after_a_release_neither_the_run_nor_its_child_enters_a_tool(client, no_heartbeats):
    job = queue_job(client, max_attempts=1)
    with client.claim_run("agent") as run, run.child("helper") as child:
        run.release()
        for each in (run, child):
            with pytest.raises(RunStopped), each.tool("send_email"):
                pytest.fail("The tool ran")
    assert [(run.cause, run.attempt) for run in attempts(client, job.id)] == [
        ("released", 1),
        (None, 1),
    ]


def test_a_resumed_run_has_its_answer_and_ask_returns_it_once(client):
    job = queue_job(client)
    with client.claim_run("agent") as run:
        run.ask_and_release("May I?")
    client.answer_run(job.id, "yes", id=client.get_run(job.id).question.id)
    with client.claim_run("agent") as run:
        assert (run.id, run.question.text, run.answer) == (job.id, "May I?", "yes")
        assert run.ask("May I?") == "yes"
        on_question(client, lambda paused: client.answer_run(job.id, "no", id=paused.question.id))
        assert run.ask("May I?") == "no"
    assert endings(client, job.id) == ["completed"]


def test_a_resumed_handler_gets_each_earlier_answer_in_its_turn(client):
    job, long = queue_job(client), "x" * 20_000
    given = [("Next?", 1), ("Long?", long), ("Name?", {"a": None}), ("Next?", long)]
    for question, answer in given:
        with client.claim_run("agent") as run:
            run.ask_and_release(question)
        client.answer_run(job.id, answer, id=client.get_run(job.id).question.id)
    with client.claim_run("agent") as run:
        on_question(client, lambda paused: client.answer_run(job.id, "new", id=paused.question.id))
        assert [run.ask(question) for question, _ in given] == [1, "new", {"a": None}, long]


@pytest.fixture
def suspend(monkeypatch, no_heartbeats):
    """Advances only the lease's wall clock, as a suspend of the system does."""
    clock = SimpleNamespace(monotonic=time.monotonic, time=time.time)
    monkeypatch.setattr("runtally.client.lease.time", clock)

    def advance(seconds):
        clock.time = lambda: time.time() + seconds

    return advance


def test_a_worker_that_lost_its_run_enters_no_tool(client, no_heartbeats):
    job = queue_job(client, heartbeat_timeout_s=1)
    with client.claim_run("agent") as run, run.child("helper") as child:
        assert client.get_run(job.id, wait_s=30).cause == "heartbeat_lost"
        for each in (child, run):
            with pytest.raises(RunStopped), each.tool("send_email"):
                pytest.fail("The tool ran")
    assert endings(client, job.id) == ["heartbeat_lost", "queued"]


def test_a_tool_checks_with_the_service_only_once_the_lease_is_old(client, proxied, relay, suspend):
    def heartbeats_after_a_tool(run):
        with run.tool("tool"):
            return sum(
                b'"heartbeat"' in each.body or "heartbeat" in each.path for each in relay.seen
            )

    queue_job(client, heartbeat_timeout_s=1_000)
    with proxied.claim_run("agent") as run, proxied.run("plain") as plain:
        assert heartbeats_after_a_tool(run) == 0
        suspend(800)
        assert heartbeats_after_a_tool(plain) == 0
        assert heartbeats_after_a_tool(run) == heartbeats_after_a_tool(run) == 1


def test_a_tool_waits_through_an_outage_once_the_lease_is_old(client, proxied, relay, suspend):
    def call_tool():
        with run.tool("send_email"):
            return relay.down

    job = queue_job(client)
    with proxied.claim_run("agent") as run, ThreadPoolExecutor(1) as thread:
        relay.down = True
        suspend(60)
        ran_in_the_outage = thread.submit(call_tool)
        eventually(lambda: len(relay.seen) > 5)
        relay.down = False
        assert ran_in_the_outage.result() is False
    assert endings(client, job.id) == ["completed"]


async def test_on_an_event_loop_an_outage_releases_the_run_instead(
    client, relay, suspend, short_backoff, monkeypatch
):
    monkeypatch.setattr("runtally.client.fencing.MAX_EVENT_LOOP_BLOCK_S", 0.1)
    job = queue_job(client, max_attempts=1)
    async with AsyncClient(relay.url) as proxied, await proxied.claim_run("agent") as run:
        relay.down = True
        suspend(60)
        with pytest.raises(RunStopped), run.tool("send_email"):
            pytest.fail("The tool ran")
        relay.down = False
    assert endings(client, job.id) == ["released", "queued"]


def test_a_child_may_outlive_a_job_that_completed(client, suspend):
    queue_job(client)
    with client.claim_run("agent") as run:
        child = run.child("helper")
    suspend(60)
    with child, child.tool("tidy_up"):
        pass
    assert client.get_run(child.id).status == "completed"


@pytest.mark.parametrize(("cancel", "exit_code"), [(False, 0), (True, 1)])
def test_a_forked_child_is_fenced_too(client, suspend, cancel, exit_code):
    queue_job(client)
    with client.claim_run("agent") as run:
        if cancel:
            client.cancel_run(run.id, force=True)
        suspend(60)
        if (pid := os.fork()) == 0:
            try:
                with run.tool("send_email"):
                    os._exit(0)
            except RunStopped:
                os._exit(1)
            finally:
                os._exit(2)
        assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == exit_code
