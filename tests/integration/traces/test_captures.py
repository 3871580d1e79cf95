"""Requests that real frameworks sent, against the figures of the mock model that they called."""

import asyncio
import csv
import json
from copy import deepcopy

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.support.paths import ROOT
from tests.support.traces import charges, post, steps_of
from tests.support.waiting import until

FOLDER = ROOT.parent / "shared" / "otlp"
if not (FOLDER / "expected.tsv").exists():
    pytest.skip("The corpus of OTLP captures is absent", allow_module_level=True)

with (FOLDER / "expected.tsv").open() as table:
    EXPECTED = {row["folder"]: row for row in csv.DictReader(table, delimiter="\t")}
TOKENS = ("input_tokens", "cached_tokens", "cache_write_tokens", "output_tokens")


def requests_in(name):
    return [
        json.loads(path.read_bytes())
        if path.suffix == ".json"
        else ExportTraceServiceRequest.FromString(path.read_bytes())
        for path in sorted((FOLDER / name).iterdir())
    ]


def span_by_span(requests):
    for request in requests:
        if isinstance(request, dict):
            yield from (
                {"resourceSpans": [resource | {"scopeSpans": [scope | {"spans": [span]}]}]}
                for resource in request["resourceSpans"]
                for scope in resource["scopeSpans"]
                for span in scope["spans"]
            )
            continue
        for resource in request.resource_spans:
            for scope in resource.scope_spans:
                for span in scope.spans:
                    alone = {"scope": scope.scope, "spans": [deepcopy(span)]}
                    yield ExportTraceServiceRequest(
                        resource_spans=[{"resource": resource.resource, "scope_spans": [alone]}]
                    )


ORDERS = {
    "as sent": list,
    "reversed": lambda requests: requests[::-1],
    "twice": lambda requests: requests * 2,
    "span by span": lambda requests: list(span_by_span(requests)),
    "reversed span by span": lambda requests: list(span_by_span(requests))[::-1],
}


async def send_all(api, requests):
    for request in requests:
        response = await post(api, request)
        assert (response.status_code, response.content) in [(200, b""), (200, b"{}")]


async def spend(api):
    entries = await charges(api)
    totals = {name: sum(entry.get(name, 0) for entry in entries) for name in (*TOKENS, "credits")}
    return totals | {"calls": len(entries)}


async def story(api):
    """Returns all that the workspace's runs show, apart from their times."""
    runs = await api.paginate("/v1/runs", order="oldest")
    fields = ("id", "agent_name", "name", "status", "cause", "session_id", "credits")
    return [
        {name: run.get(name) for name in fields} | {"steps": await steps_of(api, run)}
        for run in runs
    ]


def expected_spend(name):
    return {column: int(EXPECTED[name][column]) for column in ("calls", *TOKENS)}


@pytest.mark.parametrize("name", EXPECTED)
async def test_a_capture_gives_its_true_figures_in_any_order(connect, settle, name):
    workspaces = {order: await connect() for order in ORDERS}
    for order, api in workspaces.items():
        await send_all(api, ORDERS[order](requests_in(name)))
    await settle()
    await settle(600)

    first = workspaces["as sent"]
    spent, runs, expected = await spend(first), await story(first), EXPECTED[name]
    assert spent == expected_spend(name) | {"credits": spent["credits"]}
    steps = [step for run in runs for step in run["steps"]]
    assert [kind for kind, *_ in steps].count("tool") == int(expected["tool_calls"])
    outcome = {None: "completed", "agent_error": "error", "trace_incomplete": "killed"}
    assert outcome[runs[-1]["cause"]] == expected["outcome"]
    assert all(run["status"] == "completed" for run in runs[:-1])
    for order, api in workspaces.items():
        assert (await spend(api), await story(api)) == (spent, runs), order


@pytest.mark.parametrize(
    ("name", "conversation"),
    [
        ("langgraph", "conv-42"),
        ("openai-agents", None),
        ("pydantic-ai", "conv-42"),
        ("pydantic-ai-under-http", "conv-42"),
        ("stacked-langgraph-openllmetry", "conv-42"),
        ("strands", "conv-42"),
        ("vercel", None),
        ("vercel-legacy", None),
    ],
)
async def test_every_framework_gives_the_same_run(api, settle, name, conversation):
    await send_all(api, requests_in(name))
    await settle()
    await settle(600)

    (run,) = await story(api)
    assert (run["agent_name"], run["name"], run["credits"]) == ("shop", "support-agent", 1_192)
    assert run["session_id"] == (conversation or run["id"])
    assert [name[:10] for _, name, _ in run["steps"]] == [
        *("gpt-5-mini", "find_order", "gpt-5-mini", "ask_expert"),
        *("expert-age", "gpt-5-nano", "gpt-5-mini"),
    ]
    assert run["steps"][4] == ("agent", "expert-agent", "ok")


async def test_spans_sent_at_once_to_two_replicas_are_charged_once(cluster):
    async def check(name):
        first, second = cluster.clients()
        async with first, second:
            requests = list(span_by_span(requests_in(name)))
            await asyncio.gather(send_all(first, requests), send_all(second, requests[::-1]))
            expected = expected_spend(name)

            async def is_posted():
                return (await spend(first))["calls"] >= expected["calls"]

            await asyncio.sleep(11)
            await until(is_posted)
            spent = await spend(second)
            assert spent == expected | {"credits": spent["credits"]}, name
            return spent["credits"]

    costs = dict(zip(EXPECTED, await asyncio.gather(*map(check, EXPECTED)), strict=True))
    assert costs["stacked-langgraph-openllmetry"] == costs["vercel"] == 1_192
    assert costs["langgraph-anthropic"] == costs["strands-anthropic"] > 0
