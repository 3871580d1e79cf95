"""A run in a `with` block, against the real service."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import runtally
from runtally import AsyncClient, RunStopped
from tests.support.clients import eventually, on_question


def test_a_run_records_its_tools_usage_output_and_children(client):
    with client.run("agent", input={"q": 1}, metadata={"team": "a"}) as run:
        with run.tool("search\0" + "h" * 300):
            progress = eventually(lambda: client.get_run(run.id).tool_progress)
        run.usage(credits=5, input_tokens=2, output_tokens=1)
        run.usage("reviewer", credits=7)
        assert client.get_run(run.id).credits == 12
        with run.child("reader") as child:
            pass
        run.output = {"text": "half a pair: \ud83d"}
    assert [tool.name[:7] for tool in progress.active_tools] == ["searchh"]
    stored, stored_child = client.get_run(run.id), client.get_run(child.id)
    assert (stored.status, stored.input, stored.tokens) == ("completed", {"q": 1}, 3)
    assert stored.output == {"text": "half a pair: \ufffd"}
    assert (stored_child.parent_run_id, stored_child.origin) == (run.id, "agent")


@pytest.mark.parametrize(
    ("error", "status", "stop_reason", "message"),
    [
        (ValueError("bad order"), "error", None, "ValueError: bad order"),
        (ExceptionGroup("tasks", [KeyError("k")]), "error", None, "KeyError: 'k'"),
        (ExceptionGroup("tasks", [RunStopped("Stop.")]), "cancelled", None, ""),
        (KeyboardInterrupt(), "cancelled", "interrupted", ""),
        (SystemExit(3), "error", None, "SystemExit: 3"),
        (SystemExit(0), "completed", None, ""),
    ],
)
def test_an_exception_ends_the_run_and_propagates(client, error, status, stop_reason, message):
    with pytest.raises(type(error)), client.run("agent") as run:
        run.output = "so far"
        raise error
    stored = client.get_run(run.id)
    assert (stored.status, stored.stop_reason, stored.output) == (status, stop_reason, "so far")
    assert message in (stored.error.message if stored.error else "")


def test_a_run_ends_even_if_its_output_cannot_be_saved(client):
    nested = []
    for _ in range(100):
        nested = [nested]
    outputs = {"output_too_large": "x" * 2**21, "output_not_json": sys, "output_refused": nested}
    for code, output in outputs.items():
        with client.run("agent") as run:
            run.output = output
        stored = client.get_run(run.id)
        assert (stored.status, stored.save_failure.code) == ("completed", code)


def test_validation_and_service_errors_are_raised_at_the_call_site(client):
    with client.run("agent") as run:
        with pytest.raises(runtally.InvalidRequest, match="credits"):
            run.usage(credits=-0.5)
        with pytest.raises(runtally.InvalidRequest, match="modle"):
            run.usage(credits=1, modle="m")
    with pytest.raises(RuntimeError, match="not started"):
        client.run("agent").usage(credits=1)
    with (
        runtally.Client(api_key="wrong") as bad_key_client,
        pytest.raises(runtally.Unauthenticated),
    ):
        bad_key_client.run("agent").__enter__()
    client.update_workspace(prepaid=True)
    with pytest.raises(runtally.InsufficientCredits) as raised:
        client.run("agent").__enter__()
    assert raised.value.upgrade.remedies


def test_a_cancel_stops_the_next_tool_and_usage_still_counts(client, fast_heartbeats):
    with pytest.raises(RunStopped), client.run("agent") as run:
        client.cancel_run(run.id, reason="enough")
        eventually(lambda: run.stop_requested)
        run.usage(credits=3)
        with run.tool("never"):
            pytest.fail("The tool ran")
    stored = client.get_run(run.id)
    assert (stored.status, stored.command_state, stored.credits) == ("cancelled", "done", 3)


def test_a_run_that_never_saw_the_stop_request_completes(client):
    with client.run("agent") as run:
        client.cancel_run(run.id)
    assert client.get_run(run.id).status == "completed"


def test_holds_close_on_usage_or_exit_and_a_rejected_hold_sets_the_cause(client):
    with pytest.raises(runtally.BudgetExceeded), client.run("agent", budget=100) as run:
        with run.hold(credits=100) as hold:
            assert hold.granted and client.get_workspace().held == 100
        with run.hold("advisor", credits=100) as hold:
            hold.usage(credits=40)
        assert client.get_workspace().held == 0
        with run.hold(credits=61):
            pytest.fail("The call was made")
    stored = client.get_run(run.id)
    assert (stored.cause, stored.advisor.spend_micro_usd) == ("budget_exceeded", 40)


def test_each_question_gets_its_own_answer(client):
    with client.run("agent") as run:
        for reply in ({"approved": True}, None):
            answering = on_question(
                client, lambda paused, a=reply: client.answer_run(run.id, a, id=paused.question.id)
            )
            assert run.ask("May I?") == reply
            assert answering.result().question.text == "May I?"
            assert client.get_run(run.id).status == "running"


def test_ask_raises_run_stopped_when_the_run_ends(client):
    cancelling = on_question(client, lambda paused: client.cancel_run(paused.id))
    with pytest.raises(RunStopped), client.run("agent") as run:
        run.ask("Anyone?")
    assert cancelling.result().status == "cancelled"


def test_ask_raises_input_expired_when_the_conversation_moves_on(client, monkeypatch):
    monkeypatch.setattr("runtally.client.waiting.LONG_POLL_S", 0.1)
    on_question(client, lambda _: client.finish_run(client.create_run("a", session_id="s").id))
    with pytest.raises(runtally.InputExpired), client.run("a", session_id="s") as run:
        run.ask("Anyone?")
    assert client.get_run(run.id).stop_reason == "input_expired"


def test_one_of_many_threads_takes_a_queued_run(client):
    queued = client.create_run("agent", input="job")

    def work(_):
        try:
            with client.take_run(queued.id[:8]) as run:
                run.output = run.input
                return run.id
        except runtally.InvalidTransition:
            return None

    with ThreadPoolExecutor(4) as threads:
        assert list(filter(None, threads.map(work, range(4)))) == [queued.id]
    assert client.get_run(queued.id).output == "job"


async def test_heartbeats_continue_while_the_event_loop_is_blocked(client, fast_heartbeats):
    async with AsyncClient() as async_client, async_client.run("agent") as run:
        first = eventually(lambda: client.get_run(run.id).last_heartbeat_at)
        eventually(lambda: client.get_run(run.id).last_heartbeat_at > first)


async def test_cancelling_a_task_ends_its_run_even_during_entry(client):
    async def work(async_client, entered):
        async with async_client.run("agent") as run:
            await run.usage(credits=1)
            entered.set()
            await asyncio.Event().wait()

    async with AsyncClient() as async_client:
        entered = [asyncio.Event() for _ in range(20)]
        tasks = [asyncio.create_task(work(async_client, event)) for event in entered]
        await asyncio.sleep(0)
        tasks[0].cancel()  # while it is still entering
        for task, event in zip(tasks[1:], entered[1:], strict=True):
            await event.wait()
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    runs = list(client.iter_runs())
    assert [(run.status, run.stop_reason) for run in runs] == [("cancelled", "task_cancelled")] * 20
    assert sum(run.credits or 0 for run in runs) == 19
