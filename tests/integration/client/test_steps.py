"""The steps that `run.tool` reports."""

import json
from datetime import datetime, timedelta

import pytest

from runtally import Client
from runtally.contract.limits import CUT_MARK, STEP_TEXT_BYTES
from tests.compat.release import extract_release, released_replica
from tests.support.clients import eventually, lost_commands, on_question
from tests.support.replicas import run_in_thread


def tool_steps(client, run):
    return [step for step in client.iter_steps(run.id) if step.kind == "tool"]


def test_a_tool_records_its_status_and_only_the_texts_that_were_set(client):
    query = {"q": "shoes"}
    with client.run("agent") as run:
        with run.tool("search", input=query) as step:
            query["q"], step.output = "changed by the tool", [1, 2]
        with pytest.raises(KeyError), run.tool("read"):
            raise KeyError("page")
    assert [(s.name, s.status, s.input, s.output, s.error) for s in tool_steps(client, run)] == [
        ("search", "ok", {"q": "shoes"}, [1, 2], None),
        ("read", "error", None, None, "KeyError: 'page'"),
    ]


def test_steps_ride_with_the_next_command(client, proxied, relay, monkeypatch):
    monkeypatch.setattr("runtally.client.heartbeat_state.MAX_INTERVAL_S", 600)
    monkeypatch.setattr("runtally.client.background_sender.PROGRESS_INTERVAL_S", 1e12)
    with proxied.run("agent", heartbeat_timeout_s=3_600) as run:
        for _ in range(2):
            with run.tool("a"):
                pass
        run.usage(credits=1)
        with run.tool("b"):
            pass
    batches = [json.loads(request.body)["commands"] for request in relay.seen[1:]]
    assert [[command["op"] for command in batch] for batch in batches] == [
        ["steps", "usage"],
        ["steps", "finish"],
    ]
    assert [step.name for step in tool_steps(client, run)] == ["a", "a", "b"]


def test_heartbeats_carry_steps_and_an_active_tool_keeps_its_id(client, fast_heartbeats):
    with client.run("agent") as run:
        with run.tool("first"):
            progress = eventually(lambda: client.get_run(run.id).tool_progress)
        (step,) = eventually(lambda: tool_steps(client, run))
    assert (step.id, step.status) == (progress.active_tools[0].id, "ok")


def test_a_tool_that_outlasts_its_run_is_interrupted_until_it_ends(client, fast_heartbeats):
    with client.run("agent") as run, run.tool("slow"):
        eventually(lambda: client.get_run(run.id).tool_progress)
        run.finish()
        assert [step.status for step in tool_steps(client, run)] == ["interrupted"]
    eventually(lambda: [step.status for step in tool_steps(client, run)] == ["ok"])


def test_the_workers_of_one_run_use_different_ids(client):
    queued = client.create_run("agent")
    with client.claim_run("agent") as run:
        with run.tool("before"):
            pass
        run.ask_and_release("Go on?")
    on_question(client, lambda run: client.answer_run(run.id, 1, id=run.question.id)).result()
    with client.claim_run("agent") as run, run.tool("after"):
        pass
    assert [step.name for step in tool_steps(client, queued)] == ["before", "after"]


class Broken:
    def __repr__(self):
        raise RuntimeError

    def model_dump(self, mode):
        raise RuntimeError


def test_no_value_loses_its_step(client, caplog):
    deep, cycle = [], []
    for _ in range(62):
        deep = [deep]
    cycle.append(cycle)
    expected = [
        (object, "<class 'object'>"),
        (Broken(), "<Broken>"),
        (cycle, "[[...]]"),
        (deep, "[" * 63 + "]" * 63),
        ("\0\ud83d", "\ufffd\ufffd"),
        ({"half": "\ud83d"}, {"half": "\ufffd"}),
    ]
    with client.run("agent") as run:
        for value in [*(value for value, _ in expected), "\1" * 2**21, {"k": "é" * 2**21}]:
            with run.tool("tool", input=value) as step:
                step.output = value
    *steps, long_text, long_object = tool_steps(client, run)
    assert [(step.input, step.output) for step in steps] == [
        (shown, shown) for _, shown in expected
    ]
    for text in (long_text.output, long_object.output):
        assert text.endswith(CUT_MARK) and len(text.encode()) <= STEP_TEXT_BYTES
    assert not caplog.text


def test_a_step_whose_text_is_rejected_is_stored_without_it(client):
    with client.run("agent") as run, run.tool("tool", input=["\ud83d", float("nan")]):
        pass
    assert [(step.status, step.input) for step in tool_steps(client, run)] == [("ok", None)]
    assert client.get_run(run.id).status == "completed"


def test_a_clock_that_steps_back_does_not_lose_the_step(client, monkeypatch):
    class AnHourAgo(datetime):
        @classmethod
        def now(cls, tz):
            return datetime.now(tz) - timedelta(hours=1)

    with client.run("agent") as run, run.tool("tool"):
        monkeypatch.setattr("runtally.client.steps.datetime", AnHourAgo)
    (step,) = tool_steps(client, run)
    assert step.started_at <= step.ended_at


@pytest.mark.parametrize(
    ("count", "text"), [(5_000, None), (150, "x" * 20_000)], ids=["many", "big"]
)
def test_quick_tools_all_arrive_in_order(client, count, text):
    with client.run("agent") as run:
        for number in range(count):
            with run.tool(str(number), input=text):
                pass
    assert [int(step.name) for step in tool_steps(client, run)] == list(range(count))


def test_in_an_outage_steps_leave_room_for_charges(client, proxied, relay, caplog, monkeypatch):
    monkeypatch.setattr("runtally.client.background_sender.MAX_QUEUED_BYTES", 100_000)
    with proxied.run("agent") as run:
        relay.down = True
        for _ in range(20):
            with run.tool("tool", input="x" * 10_000):
                pass
            run.usage(credits=1)
        relay.down = False
    proxied.close()
    assert (client.get_run(run.id).credits, len(tool_steps(client, run))) == (20, 5)
    assert caplog.text.count("steps were not recorded") == 1


def test_lost_steps_stay_out_of_the_log(relay, client, caplog, short_backoff):
    relay.down = True
    with Client(relay.url, flush_timeout_s=0) as proxied, proxied.run("agent") as run:
        with run.tool("tool", input="private") as step:
            step.output = "private"
        run.usage(credits=1)
    assert [command["op"] for command in lost_commands(caplog.text)] == [
        "create",
        "usage",
        "finish",
    ]
    assert "steps were not recorded" in caplog.text and "private" not in caplog.text


def test_a_replica_without_steps_costs_the_run_nothing_else(databases, tmp_path, caplog):
    extract_release(tmp_path)
    with (
        released_replica(tmp_path, run_in_thread(databases.empty())) as replica,
        Client(replica.url, replica.create_workspace()[1]) as client,
    ):
        with client.run("agent") as run:
            for _ in range(10):
                with run.tool("tool"):
                    pass
                run.usage(credits=1)
        stored = client.get_run(run.id)
    assert (stored.status, stored.credits, len(caplog.records)) == ("completed", 10, 1)
