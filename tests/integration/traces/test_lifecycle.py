"""How a trace's run starts, is named and ends."""

from itertools import permutations

import pytest

from tests.support.credits import configure
from tests.support.traces import CALL_CREDITS, REMOTE_PARENT, Trace, at, send, steps_of

TURN = {"gen_ai.operation.name": "agent_step"}
CHAIN = {"openinference.span.kind": "CHAIN"}


async def outcome(api, trace):
    run = await api.reread(trace.run)
    return run["status"], run.get("cause")


async def test_a_run_is_running_from_its_first_span_and_ends_with_its_outermost(api, trace):
    await send(api, trace.tool("search", "support", 2, 3))
    run = await api.reread(trace.run)
    assert (run["status"], run["agent_name"], run["source"]) == ("running", "shop", "otel")
    assert run.get("name") is None

    await send(api, trace.agent("support", "GET /", 1, 4, {"gen_ai.conversation.id": "chat"}))
    run = await api.reread(trace.run)
    assert (run["status"], run["name"], run["session_id"]) == ("running", "support", "chat")

    await send(api, trace.span("GET /", None, 0, 5))
    run = await api.reread(trace.run)
    assert (run["status"], run["started_at"], run["ended_at"]) == ("completed", at(2), at(5))
    events = await api.paginate("/v1/events")
    assert [event["type"] for event in events] == ["run.created", "run.ended"]


async def test_sub_agents_are_steps_in_any_order(api):
    for order in permutations(range(4)):
        trace = Trace()
        spans = [
            trace.agent("expert", "ask", 2, 3, error="No"),
            trace.tool("ask", "support", 1, 4),
            trace.agent("second", "support", 5, 6),
            trace.agent("support", None, 0, 7),
        ]
        for index in order:
            await send(api, spans[index])
        run = await api.reread(trace.run)
        assert (run["name"], run["status"]) == ("support", "completed"), order
        assert await steps_of(api, run) == [
            ("tool", "ask", "ok"),
            ("agent", "expert", "error"),
            ("agent", "second", "ok"),
        ]


@pytest.mark.parametrize("failed", ["root", "agent", "turn"])
async def test_it_is_an_error_if_its_root_or_top_agent_failed(api, trace, failed):
    errors = {failed: "Overloaded"}
    for span in (
        trace.tool("tool", "turn", 3, 4),
        trace.span("turn", "agent", 2, 5, TURN, error=errors.get("turn")),
        trace.agent("agent", "root", 1, 6, error=errors.get("agent")),
        trace.span("root", None, 0, 7, error=errors.get("root")),
    ):
        await send(api, span)
    assert await outcome(api, trace) == ("error", "agent_error")
    assert (await api.reread(trace.run))["error"][
        "message"
    ] == "Overloaded. Nothing has been charged so far."


async def test_a_failure_further_down_is_not_the_runs(api, trace):
    await send(
        api,
        trace.span("turn", "expert", 3, 4, TURN, error="No"),
        trace.agent("expert", "tool", 2, 5),
        trace.tool("tool", "agent", 1, 6, error="No"),
        trace.agent("agent", None, 0, 7),
    )
    assert await outcome(api, trace) == ("completed", None)


async def test_a_root_waits_for_the_agent_that_may_have_failed(api, trace):
    await send(api, trace.tool("tool", "agent", 2, 3), trace.span("root", None, 0, 5))
    assert await outcome(api, trace) == ("running", None)
    await send(api, trace.agent("agent", "root", 1, 4, error="No"))
    assert await outcome(api, trace) == ("error", "agent_error")


@pytest.mark.parametrize(
    ("error", "ending"), [(None, ("completed", None)), ("No", ("error", "agent_error"))]
)
async def test_with_a_root_elsewhere_it_ends_ten_minutes_after_its_last_span(
    api, settle, trace, error, ending
):
    await send(api, trace.agent("agent", "entry", 1, 2, error=error))
    await settle(500)
    await send(api, trace.span("entry", "gateway", 0, 3, flags=REMOTE_PARENT))
    await settle(590)
    assert await outcome(api, trace) == ("running", None)
    await settle(11)
    assert await outcome(api, trace) == ending
    assert (await api.reread(trace.run))["ended_at"] == at(3)


@pytest.mark.parametrize(("parent", "wait_s"), [("root", 0), ("handler", 11)])
async def test_a_trace_without_an_agent_ends_with_its_root(api, settle, trace, parent, wait_s):
    await send(api, trace.tool("tool", parent, 2, 3), trace.span("root", None, 0, 5))
    await settle(wait_s)
    assert await outcome(api, trace) == ("completed", None)


async def test_a_frameworks_root_is_kept_until_its_trace_has_a_run(api, trace):
    await send(api, trace.span("root", None, 0, 5, CHAIN))
    await send(api, trace.agent("agent", "root", 1, 4))
    assert await outcome(api, trace) == ("completed", None)


async def test_a_top_agent_need_not_enclose_every_span(api, settle):
    guarded, outlasted = Trace(), Trace()
    await send(
        api,
        guarded.model("guard", "gateway", 0, 1, flags=REMOTE_PARENT),
        guarded.agent("agent", "gateway", 2, 3, flags=REMOTE_PARENT),
        outlasted.agent("agent", "gateway", 0, 2),
        outlasted.tool("tool", "agent", 1, 3),
    )
    await settle()
    await settle(601)
    assert await outcome(api, guarded) == await outcome(api, outlasted) == ("completed", None)


async def test_any_span_shows_that_its_trace_is_alive(api, settle, trace):
    await send(api, trace.tool("tool", "agent", 1, 2))
    await settle(500)
    await send(api, trace.span("query", "agent", 3, 4))
    await settle(500)
    assert await outcome(api, trace) == ("running", None)


async def test_a_sub_agent_does_not_complete_a_trace_whose_worker_died(api, settle, trace):
    await send(api, trace.agent("expert", "ask", 4, 5))
    await send(api, trace.tool("search", "support", 1, 2))
    await settle(601)
    assert await outcome(api, trace) == ("error", "trace_incomplete")
    assert (await api.reread(trace.run)).get("name") is None
    assert await steps_of(api, trace.run) == [("tool", "search", "ok"), ("agent", "expert", "ok")]


async def test_an_incomplete_trace_earns_no_refund_and_late_spans_are_charged(api, settle, trace):
    await configure(api, auto_refund_causes=["heartbeat_lost", "agent_error"])
    await send(api, trace.model("first", "agent", 1, 2))
    await settle()
    await settle(601)
    assert await outcome(api, trace) == ("error", "trace_incomplete")

    await send(api, trace.model("late", "agent", 3, 4), trace.agent("agent", None, 0, 5))
    await settle()
    run = await api.reread(trace.run)
    assert (run["cause"], run["name"], run["credits"]) == (
        "trace_incomplete",
        "agent",
        2 * CALL_CREDITS,
    )


async def test_a_cancelled_run_stays_so_and_is_still_charged(api, settle, trace):
    await send(api, trace.tool("tool", "agent", 1, 2))
    await api.do(trace.run, "cancel", force=True)
    await send(api, trace.model("call", "agent", 3, 4), trace.agent("agent", None, 0, 5))
    await settle()
    run = await api.reread(trace.run)
    assert (run["status"], run["credits"]) == ("cancelled", CALL_CREDITS)


async def test_a_trace_larger_than_one_commit_ends_once_with_every_call(api, settle, trace):
    calls = [trace.model(str(n), "agent", n, n + 1) for n in range(1_200)]
    await send(api, trace.agent("agent", None, 0, 1_200), *calls)
    await settle()
    run = await api.reread(trace.run)
    assert (run["status"], run["credits"]) == ("completed", 1_200 * CALL_CREDITS)
