"""The worker loop, in this process and as a program that gets signals."""

import asyncio
import json
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import runtally
from runtally import AsyncClient, Client, NonRetryable, RunStopped
from tests.support.clients import eventually, wait_for_output
from tests.support.relay import DROP, LOSE_REPLY
from tests.support.workers import NoLiveRuns, attempts, endings


@pytest.fixture(autouse=True)
def short_claims(monkeypatch):
    monkeypatch.setattr("runtally.client.worker.CLAIM_WAIT_S", 0.1)


def test_work_takes_jobs_oldest_first_and_survives_their_failures(client, caplog):
    def handle(run):
        seen.append((run.input, run.attempt))
        if run.input == "invalid":
            raise NonRetryable("No such order.")
        if run.input == "flaky" and run.attempt == 1:
            raise TimeoutError
        if run.input == "ended":
            client.cancel_run(run.id, force=True)
        run.output = "set"
        return "returned" if run.input == "flaky" else None

    seen, previous_handler = [], signal.getsignal(signal.SIGTERM)
    jobs = [
        client.create_run("agent", input=name, max_attempts=2, retry_delay_s=0)
        for name in ("invalid", "flaky", "ended", "plain")
    ]
    client.work("agent", handle, stop=NoLiveRuns(client))
    assert seen == [("invalid", 1), ("flaky", 1), ("ended", 1), ("plain", 1), ("flaky", 2)]
    outputs = [attempts(client, job.id)[-1].output for job in jobs]
    assert outputs == [None, "returned", None, "set"]
    assert caplog.text.count("Traceback") == 2
    assert signal.getsignal(signal.SIGTERM) is previous_handler


def test_work_repeats_a_claim_through_an_outage(client, proxied, relay, caplog):
    job = client.create_run("agent")
    relay.faults += [(404, {}, b""), LOSE_REPLY, *[DROP] * 6]
    proxied.work("agent", lambda run: "done", stop=NoLiveRuns(client))
    assert len({json.loads(request.body)["id"] for request in relay.seen[:9]}) == 1
    assert (endings(client, job.id), len(caplog.records)) == (["completed"], 1)


def test_a_run_that_arrives_after_the_stop_is_released(client, proxied, relay):
    def stop_and_lose_the_reply(_request):
        relay.intercept = None
        stop.set()
        return LOSE_REPLY

    job, stop = client.create_run("agent"), threading.Event()
    relay.intercept = stop_and_lose_the_reply
    proxied.work("agent", lambda run: "done", stop=stop)
    assert endings(client, job.id) == ["released", "queued"]


def test_a_handler_that_outlasts_the_grace_period_cannot_act_or_finish(client):
    def handle(run):
        stop.set()
        released.wait()
        try:
            with run.tool("send_email"):
                outcome.append("sent")
        except RunStopped:
            run.finish()
            outcome.append("stopped")

    job, outcome = client.create_run("agent"), []
    stop, released = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as thread:
        thread.submit(client.work, "agent", handle, grace_s=0.1, stop=stop).result()
    released.set()
    assert eventually(lambda: outcome) == ["stopped"]
    assert endings(client, job.id) == ["released", "queued"]


def test_work_raises_what_no_retry_can_fix(client):
    async def async_handler(run):
        pass

    with Client(api_key="wrong") as stranger, pytest.raises(runtally.Unauthenticated):
        stranger.work("agent", print)
    with pytest.raises(runtally.InvalidRequest):
        client.work([], print)
    with pytest.raises(TypeError, match="AsyncClient"):
        client.work("agent", async_handler)


async def test_cancelling_async_work_releases_the_run_and_cancels_its_handler(client):
    async def handle(run):
        entered.set()
        try:
            await asyncio.Event().wait()
        finally:
            unwound.set()

    job, entered, unwound = client.create_run("agent"), asyncio.Event(), asyncio.Event()
    async with AsyncClient() as async_client:
        working = asyncio.create_task(async_client.work("agent", handle))
        await entered.wait()
        working.cancel()
        with pytest.raises(asyncio.CancelledError):
            await working
    assert unwound.is_set()
    assert endings(client, job.id) == ["released", "queued"]


async def test_a_cancellation_that_leaks_from_a_handler_is_its_failure(client):
    async def handle(run):
        raise asyncio.CancelledError

    job = client.create_run("agent", max_attempts=2, retry_delay_s=0)
    async with AsyncClient() as async_client:
        await async_client.work("agent", handle, stop=NoLiveRuns(client))
    assert endings(client, job.id) == ["agent_error"] * 2


BLOCKING_WORKER = """
    import signal, sys, time
    from runtally import Client

    def handle(run):
        print("working")
        if run.input == "ask":
            return run.ask("May I?")
        time.sleep(run.input)

    try:
        with Client() as client:
            client.work("agent", handle, grace_s=float(sys.argv[1]))
    except KeyboardInterrupt:
        pass
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
"""
ASYNC_WORKER = """
    import asyncio, signal, sys
    from runtally import AsyncClient

    async def handle(run):
        print("working")
        if run.input == "ask":
            return await run.ask("May I?")
        await asyncio.sleep(run.input)

    async def main():
        async with AsyncClient() as client, asyncio.TaskGroup() as loops:
            for agent in ("agent", "idle"):
                loops.create_task(client.work(agent, handle, grace_s=float(sys.argv[1])))

    try:
        asyncio.run(main())
    except KeyboardInterrupt:
        pass
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
"""
both_clients = pytest.mark.parametrize(
    "source", [BLOCKING_WORKER, ASYNC_WORKER], ids=["blocking", "async"]
)


@both_clients
@pytest.mark.parametrize(
    ("number", "job_s", "grace_s", "expected"),
    [
        (signal.SIGTERM, 1, 600, ["completed"]),
        (signal.SIGTERM, 600, 0.1, ["released", "queued"]),
        (signal.SIGINT, 600, 600, ["released", "queued"]),
    ],
)
def test_a_signal_stops_the_worker_and_loses_no_job(
    client, start_program, source, number, job_s, grace_s, expected
):
    job, waiting = client.create_run("agent", input=job_s), client.create_run("agent", input=0)
    program = start_program(source, grace_s)
    assert program.stdout.readline() == "working\n"
    program.send_signal(number)
    assert wait_for_output(program) == ("", "")
    assert (endings(client, job.id), endings(client, waiting.id)) == (expected, ["queued"])


@both_clients
def test_sigterm_hands_an_open_question_to_the_next_worker(client, start_program, source):
    job = client.create_run("agent", input="ask")
    program = start_program(source, 600)
    question = client.get_run(job.id, wait_s=30, until="paused").question
    program.terminate()
    assert wait_for_output(program) == ("working\n", "")
    client.answer_run(job.id, "yes", id=question.id)
    client.work("agent", lambda run: run.ask("May I?"), stop=NoLiveRuns(client))
    assert [run.output for run in attempts(client, job.id)] == ["yes"]


def test_a_process_that_a_handler_forks_can_be_terminated(client, start_program):
    client.create_run("agent")
    program = start_program("""
        import multiprocessing, threading, time
        from runtally import Client

        def sleep(started):
            started.set()
            time.sleep(600)

        def handle(run):
            forking = multiprocessing.get_context("fork")
            child = forking.Process(target=sleep, args=[started := forking.Event()])
            child.start()
            started.wait()
            child.terminate()
            child.join()
            print(child.exitcode)
            stop.set()

        Client().work("agent", handle, stop=(stop := threading.Event()))
    """)
    assert wait_for_output(program)[0] == f"{-signal.SIGTERM}\n"
