"""Prompts and replies are kept only on request, and erasure and retention remove them."""

import pytest

from runtally.features.maintenance.retention import apply_retention
from tests.support.credits import configure
from tests.support.customers import erase
from tests.support.planted import PLANTED, tables_with
from tests.support.traces import CALL_CREDITS, keep_content, send

MESSAGES = {"gen_ai.input.messages": f"{PLANTED}?", "gen_ai.output.messages": f"{PLANTED}!"}
ARGUMENTS = {"gen_ai.tool.call.arguments": f"{PLANTED}?", "gen_ai.tool.call.result": f"{PLANTED}!"}
ANN = {"runtally.customer": "ann", "runtally.metadata.who": PLANTED}


def conversation(trace, **options):
    return [
        trace.model("call", "agent", 1, 2, MESSAGES, tokens=(1_000, 100), **options),
        trace.tool("tool", "agent", 3, 4, ARGUMENTS, **options),
        trace.agent("agent", None, 0, 5, MESSAGES, **options),
    ]


async def test_content_is_never_stored_by_default(api, settle, sql, trace):
    assert not (await api.read("/v1/workspace"))["store_trace_content"]
    await send(api, *conversation(trace))
    assert await tables_with(sql) == []
    await settle()
    assert await tables_with(sql) == []


async def test_content_is_kept_on_request(api, settle, trace):
    await keep_content(api)
    await send(api, *conversation(trace))
    await settle()
    steps = await api.paginate(f"/v1/runs/{trace.run['id']}/steps")
    found = [(each["input"], each["output"]) for each in (*steps, await api.reread(trace.run))]
    assert found == [(f"{PLANTED}?", f"{PLANTED}!")] * 3


@pytest.mark.parametrize("subject", ["customer", "run"])
@pytest.mark.parametrize("is_posted", [True, False])
async def test_erasure_leaves_no_text_and_every_charge(
    api, service, settle, sql, trace, subject, is_posted
):
    await keep_content(api)
    await send(api, *conversation(trace, error=PLANTED), resource=ANN)
    await settle(11 if is_posted else 0)
    assert {"runs", "steps", "run_payloads"} <= set(await tables_with(sql))

    await erase(
        api,
        service,
        "/v1/customers/ann" if subject == "customer" else f"/v1/runs/{trace.run['id']}",
    )
    assert await tables_with(sql) == []
    late = MESSAGES | {"session.id": PLANTED}
    await send(
        api,
        trace.model("late", "agent", 6, 7, late),
        trace.tool("later", "agent", 8, 9, ARGUMENTS),
        resource=ANN,
    )
    assert await tables_with(sql) == []
    await settle()
    assert await tables_with(sql) == []
    assert (await api.reread(trace.run))["credits"] == 2 * CALL_CREDITS


async def test_a_customers_erasure_covers_a_call_that_has_no_run_yet(
    api, service, settle, sql, trace
):
    await keep_content(api)
    await api.create(customer="ann")
    await send(api, trace.model("call", None, 1, 2, MESSAGES), resource=ANN)
    await erase(api, service, "/v1/customers/ann")
    assert await tables_with(sql) == []
    await settle()
    assert await tables_with(sql) == []
    assert (await api.reread(trace.run))["credits"] == CALL_CREDITS


async def test_content_expires_with_a_runs_private_history(api, service, settle, sql, trace):
    await keep_content(api)
    await send(api, *conversation(trace))
    await settle()
    await configure(api, retention_policy={"private_history_days": 0})
    await apply_retention(service)
    assert await tables_with(sql) == []
    await send(api, trace.model("late", "agent", 6, 7, MESSAGES), *conversation(trace))
    await settle()
    await apply_retention(service)
    assert await tables_with(sql) == []
