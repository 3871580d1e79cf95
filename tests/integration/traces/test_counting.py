"""Each model call is charged once, however its spans arrive."""

import asyncio
from random import Random

import pytest

from runtally.features.maintenance.health import lags_s
from runtally.features.runs.reaper import Reaper
from runtally.features.traces.settler import Settler
from tests.support.credits import charge_tokens, set_price
from tests.support.traces import CALL_CREDITS, Trace, at, charges, export, send, steps_of

SDK = "opentelemetry.instrumentation.openai"
CACHED = {"gen_ai.usage.cache_read.input_tokens": 400}


async def charged_runs(api):
    return [entry["run_id"] for entry in await charges(api)]


async def run_ids(api):
    return [run["id"] for run in await api.paginate("/v1/runs")]


async def test_a_call_is_posted_after_the_settling_time_at_its_own_time(api, settle, trace):
    await send(api, trace.model("call", "agent", 1, 2, id="r1"))
    await settle(8)
    assert await charges(api) == []
    await settle(2.1)
    (entry,) = await charges(api)
    assert (entry["credits"], entry["pricing"], entry["role"]) == (
        CALL_CREDITS,
        "table",
        "executor",
    )
    assert (entry["occurred_at"], entry["ended_at"]) == (at(1), at(2))
    assert (entry["trace_id"], entry["response_id"]) == (trace.id, "r1")


async def test_a_custom_price_applies(api, settle, trace):
    await set_price(api, "ours", 1_000_000, 2_000_000, effective_at=at(0))
    await send(api, trace.model("call", None, 1, 2, {"gen_ai.request.model": "ours"}))
    await settle()
    assert (await api.reread(trace.run))["credits"] == 1_200


async def test_without_tokens_a_failed_call_is_a_step_and_another_is_unpriced(api, settle, trace):
    await send(
        api,
        trace.model("failed", "agent", 1, 2, error="429"),
        trace.model("bare", "agent", 3, 4, tokens=None),
        trace.model("cut", "agent", 5, 6, error="Reset", tokens=(1_000, 100)),
    )
    await settle()
    assert [entry["pricing"] for entry in await charges(api)] == ["unpriced", "table"]
    steps = await api.paginate(f"/v1/runs/{trace.run['id']}/steps")
    assert [(step["status"], step.get("error"), step.get("credits")) for step in steps] == [
        ("error", "429", None),
        ("ok", None, 0),
        ("error", "Reset", CALL_CREDITS),
    ]


async def test_a_count_that_is_none_leaves_the_call_unpriced_with_a_warning(api, settle, trace):
    partial = await export(api, trace.model("call", None, 1, 2, tokens=(-5, 100)))
    assert partial.rejected_spans == 0 and "gen_ai.usage.input_tokens" in partial.error_message
    await settle()
    assert [entry["pricing"] for entry in await charges(api)] == ["unpriced"]


@pytest.mark.parametrize(
    ("spans", "calls"),
    [
        pytest.param([("a", "agent", 1, 4, None), ("b", "a", 2, 3, "r")], 1, id="nested"),
        pytest.param([("a", "agent", 1, 4, "x"), ("b", "a", 2, 3, "y")], 1, id="nested, two ids"),
        pytest.param([("a", "agent", 1, 2, None), ("b", "a", 3, 4, None)], 2, id="child after"),
        pytest.param([("a", "agent", 1, 4, "r"), ("b", "agent", 2, 3, "r")], 1, id="one id"),
        pytest.param([("a", "agent", 1, 2, "r"), ("b", "agent", 2, 3, "r")], 2, id="id reused"),
        pytest.param([("a", "agent", 1, 4, "x"), ("b", "agent", 1, 4, "y")], 2, id="two ids"),
        pytest.param([("a", "agent", 1, 4, None), ("b", "agent", 1, 4, None)], 2, id="no ids"),
        pytest.param([("a", "agent", 1, 4, None), ("b", "tool", 2, 3, None)], 2, id="not direct"),
        pytest.param(
            [("a", "agent", 1, 6, None), ("b", "a", 2, 5, None), ("c", "b", 3, 4, "r")],
            1,
            id="three deep",
        ),
        pytest.param(
            [("a", "agent", 1, 6, None), ("b", "a", 2, 5, None), ("c", "a", 3, 4, "r")],
            1,
            id="two copies under one",
        ),
        pytest.param(
            [("a", "agent", 1, 6, None), ("b", "a", 2, 3, "x"), ("c", "a", 4, 5, "y")],
            2,
            id="wrapper of two",
        ),
    ],
)
async def test_which_spans_are_one_call(api, settle, spans, calls):
    for order in spans, spans[::-1]:
        trace = Trace()
        for *span, id_ in order:
            await send(api, trace.model(*span, id=id_ and id_ + trace.id))
        await settle()
        assert (await api.reread(trace.run))["credits"] == calls * CALL_CREDITS


@pytest.mark.parametrize("response_id", ["r1", None], ids=["by response id", "by fingerprint"])
@pytest.mark.parametrize("is_first", [True, False])
async def test_a_copy_in_a_trace_of_its_own_makes_no_run(api, settle, trace, response_id, is_first):
    sends = [
        send(api, Trace().model("copy", None, 1.1, 1.9, id="r1"), scope=SDK),
        send(api, trace.model("call", "agent", 1, 2, CACHED, id=response_id)),
    ]
    for sending in sends if is_first else sends[::-1]:
        await sending
        await settle(4)
    await settle()
    assert await run_ids(api) == await charged_runs(api) == [trace.run["id"]]
    assert (await charges(api))[0]["cached_tokens"] == 400


@pytest.mark.parametrize("response_id", ["r1", None], ids=["by response id", "by fingerprint"])
@pytest.mark.parametrize("is_first", [True, False])
async def test_a_still_later_copy_changes_nothing(api, settle, trace, response_id, is_first):
    sends = [
        send(api, Trace().model("copy", None, 1.1, 1.9, id="r1"), scope=SDK),
        send(api, trace.model("call", "agent", 1, 2, CACHED, id=response_id)),
    ]
    first, second = sends if is_first else sends[::-1]
    await first
    await settle()
    (entry,) = await charges(api)
    await second
    await settle()
    assert await charges(api) == [entry]


@pytest.mark.parametrize(
    ("span", "options"),
    [
        ((1.1, 2.9), {"tokens": (1_000, 101)}),
        ((0.9, 2.9), {}),
        ((1.1, 3.1), {}),
        ((1.1, 1.9), {}),
        ((1.1, 2.9), {"resource": {"service.name": "other"}}),
    ],
    ids=["other counts", "starts before", "ends after", "ends long before", "other agent"],
)
async def test_an_sdks_own_call_beside_a_frameworks_is_charged(api, settle, trace, span, options):
    tokens, resource = options.get("tokens", (1_000, 100)), options.get("resource")
    await send(api, trace.model("call", "agent", 1, 3))
    direct = Trace().model("direct", None, *span, id="r2", tokens=tokens)
    await send(api, direct, scope=SDK, resource=resource)
    await settle()
    assert len(await charges(api)) == 2


async def test_a_span_with_a_copy_under_it_stands_for_no_other(api, settle, trace):
    await send(api, trace.model("call", "agent", 1, 4))
    copy, direct = (
        trace.model("copy", "call", 2, 3, id="r1"),
        Trace().model("direct", None, 2, 3, id="r2"),
    )
    await send(api, copy, direct, scope=SDK)
    await settle()
    assert sorted(entry["response_id"] for entry in await charges(api)) == ["r1", "r2"]


async def test_identical_calls_at_one_time_are_each_charged(api, settle):
    traces = [Trace() for _ in range(300)]
    await send(api, *(Trace().model("copy", None, 2, 3, id=each.id) for each in traces), scope=SDK)
    await send(api, *(each.model("call", "agent", 1, 4) for each in traces))
    await settle()
    assert sorted(await charged_runs(api)) == sorted(each.run["id"] for each in traces)


async def test_a_span_is_paired_with_one_other_only(api, settle, trace):
    await send(api, trace.model("call", "agent", 1, 4))
    for id_ in "r1", "r2":
        await send(api, Trace().model("direct", None, 2, 3.5, id=id_), scope=SDK)
        await settle()
    assert sorted(entry["response_id"] for entry in await charges(api)) == ["r1", "r2"]


async def test_a_span_is_not_paired_with_another_calls_copy(api, settle, trace):
    other = Trace()
    await send(api, other.model("call", "agent", 2, 3.6, id="r1"))
    await send(api, Trace().model("copy", None, 2, 3.5, id="r1"), scope=SDK)
    await settle()
    await send(api, trace.model("call", "agent", 1, 4))
    await settle()
    assert await charged_runs(api) == [trace.run["id"], other.run["id"]]


async def test_a_report_covers_a_span_through_its_copys_response_id(api, settle, trace):
    run = await api.running()
    await charge_tokens(api, run, "gpt-5-mini", 1_000, 100, response_id="r1")
    await send(api, Trace().model("copy", None, 2, 3, id="r1"), scope=SDK)
    await send(api, trace.model("call", "agent", 1, 3, {"runtally.run_id": run["id"]}))
    await settle()
    assert await charged_runs(api) == [run["id"]]


async def test_a_call_that_succeeds_long_after_a_failed_attempt_is_charged(api, settle, trace):
    await send(api, trace.model("first", "call", 1, 2, error="429"), scope=SDK)
    await settle()
    await send(api, trace.model("second", "call", 20, 25, id="r1"), scope=SDK)
    await send(api, trace.model("call", "agent", 1, 25))
    await settle()
    assert (await api.reread(trace.run))["credits"] == CALL_CREDITS


async def test_a_failed_calls_copy_makes_no_run(api, settle, trace):
    await send(api, Trace().model("copy", None, 2, 3, error="500"), scope=SDK)
    await send(api, trace.model("call", "agent", 1, 4, error="500"))
    await settle()
    assert await run_ids(api) == [trace.run["id"]]
    assert await steps_of(api, trace.run) == [("model", "gpt-5-mini", "error")]


async def test_the_fullest_counts_are_used_unless_most_copies_agree(api, settle, trace):
    await send(
        api,
        trace.model("outer", "agent", 1, 6, tokens=(1_000, 100)),
        trace.model("middle", "outer", 2, 5, CACHED, tokens=(1_000, 101)),
        trace.model("inner", "middle", 3, 4, tokens=(0, 100)),
    )
    await settle()
    (entry,) = await charges(api)
    assert (entry["input_tokens"], entry["cached_tokens"], entry["output_tokens"]) == (
        1_000,
        400,
        100,
    )


async def test_an_outage_restarts_the_settling_time(api, settle, trace):
    await settle(0)
    await send(api, Trace().model("copy", None, 1, 2, id="r1"), scope=SDK)
    await settle(60, outage=True)
    await send(api, trace.model("call", "agent", 1, 2, id="r1"))
    await settle()
    assert await charged_runs(api) == [trace.run["id"]]


@pytest.mark.parametrize("when", ["before the span", "while it settles", "after it is posted"])
async def test_a_call_that_its_run_also_reports_is_charged_once(api, settle, trace, when):
    run = await api.running()
    actions = [
        send(api, trace.model("call", None, 1, 2, {"runtally.run_id": run["id"]}, id="r1")),
        settle(),
    ]
    report = charge_tokens(api, run, "gpt-5-mini", 1_000, 100, response_id="r1")
    actions.insert(["before", "while", "after"].index(when.split()[0]), report)
    for action in actions:
        await action
    assert (await api.reread(run))["credits"] == CALL_CREDITS


async def test_workspaces_do_not_share_calls(api, connect, settle, trace):
    other = await connect()
    for client in api, other:
        await send(client, trace.model("call", None, 1, 2, id="r1"))
    await settle()
    assert len(await charges(api)) == len(await charges(other)) == 1


async def test_two_settlers_post_a_call_once(api, service, clock):
    await send(api, *(Trace().model("call", None, 1, 2) for _ in range(300)))
    reaper, settlers = Reaper(service), [Settler(service), Settler(service)]
    await clock.advance(11)
    await reaper.run_pass()
    await asyncio.gather(*(settler.run_pass(reaper.liveness) for settler in settlers))
    await asyncio.gather(reaper.join(), *(settler.join() for settler in settlers))
    assert len(await charges(api)) == 300


@pytest.mark.parametrize("seed", range(4))
async def test_any_order_split_and_repetition_gives_the_same_charges(api, settle, seed):
    """Copies that arrive after their call was posted included, if a link joins the two."""
    rng, spans, calls = Random(seed), [], 0
    for trace in [Trace() for _ in range(6)]:
        spans.append((trace.agent("agent", None, 0, 100), "framework"))
        for start in range(1, 10 * rng.randint(1, 6), 10):
            calls += 1
            id_, own_id, options = f"r{calls}", f"c{calls}", {"tokens": (calls, 1)}
            parent, owner, shared_id = rng.choice(
                [
                    (own_id, trace, None),
                    ("agent", trace, id_),
                    (None, Trace(), id_),
                    (None, Trace(), None),
                ]
            )
            call = trace.model(own_id, "agent", start, start + 5, id=shared_id, **options)
            copy = owner.model(f"s{calls}", parent, start + 1, start + 4, id=id_, **options)
            spans += [(call, "framework"), (copy, SDK)][: rng.randint(1, 2)]
    spans += rng.sample(spans, len(spans) // 2)
    rng.shuffle(spans)
    for span, scope in spans:
        await send(api, span, scope=scope)
        if rng.random() < 0.15:
            await settle(rng.choice([3, 11]))
    await settle()
    assert sorted(entry["input_tokens"] for entry in await charges(api)) == list(
        range(1, calls + 1)
    )


async def test_the_settlers_lag_is_measured(api, service, clock, settle, trace):
    await send(api, trace.model("call", None, 1, 2))
    await clock.advance(100)
    assert (await lags_s(service))[1] >= 90
    await settle(0)
    assert (await lags_s(service))[1] == 0
