"""The `runtally.` attributes, and what limits mean for spend that has happened."""

from uuid import uuid4

import pytest

from runtally.models.plans import LimitsSection, Plan, Plans
from tests.support.credits import balances, prepay
from tests.support.customers import allow, figures
from tests.support.traces import CALL_CREDITS, Trace, charges, export, send, steps_of

NOTHING = LimitsSection(max_concurrent_runs=0, max_agents=0, max_active_workflows=0, disk_gb=0)
LABELS = {"runtally.customer": "ann", "runtally.role": "advisor", "runtally.metadata.team": "a"}


@pytest.mark.parametrize("place", ["resource", "call"])
async def test_labels_come_from_the_resource_or_the_calls_span(api, settle, trace, place):
    labels = {place: LABELS}
    options = {"resource": {"runtally.agent": "support"} | labels.get("resource", {})}
    await send(api, trace.tool("tool", "agent", 1, 2), **options)
    await send(api, trace.model("call", "agent", 3, 4, labels.get("call")), **options)
    await settle()
    run = await api.reread(trace.run)
    assert (run["agent_name"], run["customer"], run["metadata"]) == (
        "support",
        "ann",
        {"team": "a"},
    )
    (item,) = (await api.read("/v1/usage", group_by="customer,role,metadata.team"))["items"]
    assert (item["customer"], item["role"], item["credits"]) == ("ann", "advisor", CALL_CREDITS)
    assert [each["id"] for each in await api.paginate("/v1/runs", customer="ann")] == [run["id"]]


@pytest.mark.parametrize("step", [1, -1])
async def test_a_calls_labels_override_the_resources_in_any_order(api, settle, trace, step):
    spans = trace.tool("tool", "agent", 1, 2), trace.model("call", "agent", 3, 4, LABELS)
    for span in spans[::step]:
        await send(
            api, span, resource={"runtally.customer": "nobody", "runtally.metadata.team": "z"}
        )
    await settle()
    run = await api.reread(trace.run)
    assert (run["customer"], run["metadata"]) == ("ann", {"team": "a"})
    assert (await figures(api))[0] == CALL_CREDITS


async def test_each_call_has_its_own_role(api, settle, trace):
    own = trace.model("own", "agent", 1, 2, {"runtally.role": "reviewer"})
    await send(api, own, trace.model("plain", "agent", 3, 4), resource={"runtally.role": "advisor"})
    await settle()
    assert [entry["role"] for entry in await charges(api)] == ["reviewer", "advisor"]


async def test_a_runs_first_charge_fixes_its_customer(api, settle, trace):
    await send(api, trace.model("first", "agent", 1, 2, {"runtally.customer": "ann"}))
    await settle()
    partial = await export(api, trace.model("second", "agent", 3, 4, {"runtally.customer": "bob"}))
    assert partial.rejected_spans == 0 and "'bob' was ignored" in partial.error_message
    await settle()
    assert [entry["customer"] for entry in await charges(api)] == ["ann", "ann"]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("runtally.customer", "a/b"),
        ("runtally.role", "boss"),
        ("runtally.metadata.essay", "x" * 100_000),
        ("runtally.run_id", "7"),
        ("runtally.run_id", "00000000-0000-4000-8000-000000000001"),
    ],
    ids=lambda text: text[:24],
)
async def test_a_bad_label_is_a_warning_and_the_call_is_charged(api, settle, trace, key, value):
    partial = await export(api, trace.model("call", None, 1, 2, {key: value}))
    assert partial.rejected_spans == 0 and key.removesuffix(".essay") in partial.error_message
    await settle()
    assert (await api.reread(trace.run))["credits"] == CALL_CREDITS


@pytest.mark.parametrize("name", ["team/shop", "", str(uuid4())], ids=["slash", "empty", "id"])
async def test_any_service_name_gives_an_agent_that_can_be_read(api, trace, name):
    await send(api, trace.agent("agent", None, 0, 1), resource={"service.name": name})
    run = await api.reread(trace.run)
    assert (await api.read(f"/v1/agents/{run['agent_name']}"))["id"] == run["agent_id"]


@pytest.mark.parametrize("plans", [Plans(plans={"default": Plan(limits=NOTHING)})])
async def test_spend_is_recorded_past_every_limit(api, settle):
    await prepay(api, 1)
    await allow(api, "ann", 1)
    traces = [Trace() for _ in range(3)]
    for trace in traces:
        resource = {"service.name": trace.id, "runtally.customer": "ann"}
        await send(api, trace.model("call", "agent", 1, 2), resource=resource)
        await settle()
        await send(api, trace.agent("agent", None, 0, 3), resource=resource)
    assert [run["status"] for run in await api.paginate("/v1/runs")] == ["completed"] * 3
    assert (await balances(api))[0] == (await figures(api))[3] == 1 - 3 * CALL_CREDITS


async def test_attached_spans_add_to_a_run_and_do_not_end_it(api, settle):
    run = await api.running(name="mine", customer="ann")
    for trace in Trace(), Trace():  # their spans have the same ids
        spans = (
            trace.model("call", "expert", 3, 4),
            trace.agent("expert", "ask", 2, 5),
            trace.tool("ask", "agent", 1, 6),
            trace.agent("agent", None, 0, 7, error="No"),
        )
        await send(api, *spans * 2, resource={"runtally.run_id": run["id"]})
    await settle()
    (run,) = await api.paginate("/v1/runs")
    assert (run["status"], run["name"], run["credits"]) == ("running", "mine", 2 * CALL_CREDITS)
    kinds = [kind for kind, *_ in await steps_of(api, run)]
    assert kinds == ["tool", "tool", "agent", "agent", "model", "model"]
    assert (await figures(api))[0] == 2 * CALL_CREDITS


async def test_spans_attached_to_a_traced_run_do_not_name_or_end_it(api, trace):
    await send(api, trace.tool("tool", "agent", 1, 2))
    resource = {"runtally.run_id": trace.run["id"], "runtally.customer": "ann"}
    await send(api, Trace().agent("other", None, 0, 3, error="No"), resource=resource)
    run = await api.reread(trace.run)
    assert (run["status"], run.get("name"), run.get("customer")) == ("running", None, None)


async def test_attached_spans_spend_the_runs_budget(api, settle, trace):
    run = await api.running(budget=CALL_CREDITS - 1)
    await send(api, trace.model("call", "agent", 1, 2, {"runtally.run_id": run["id"]}))
    await settle()
    assert (await api.do(run, "heartbeat"))["stop"]
    assert (await api.reread(run))["credits"] == CALL_CREDITS


async def test_spans_cannot_attach_to_another_workspaces_run(api, connect, settle, trace):
    other = await connect()
    run = await other.reread(await other.running())
    await export(api, trace.model("call", None, 1, 2, {"runtally.run_id": run["id"]}))
    await settle()
    assert await other.reread(run) == run
    assert (await api.reread(trace.run))["credits"] == CALL_CREDITS
