"""A customer's key sees that customer's data and nothing else, on every interface."""

from types import SimpleNamespace

import httpx
import pytest
from google.rpc.code_pb2 import PERMISSION_DENIED

from runtally.dashboard.request import SESSION_COOKIE
from runtally.dashboard.router import create_dashboard_router
from runtally.http import otlp
from runtally.http.routes import ROUTES
from runtally.http.routing import PATH_PARAMETER
from runtally.mcp.tools import TOOLS
from tests.support.api import Api, ok, rejected
from tests.support.credits import charge, configure, grant, hold, prepay
from tests.support.customers import allow, with_key
from tests.support.mcp import over_http
from tests.support.streams import stream_events
from tests.support.uploads import uploaded

ALLOWED_ROUTES = {
    *("list_runs", "get_run", "list_steps", "list_events", "stream_events"),
    *("get_usage", "get_customer"),
}
ALLOWED_TOOLS = {
    *("list_runs", "search_runs", "list_workspace_workers", "get_run_result", "get_run_steps"),
    "get_usage",
}
OWN_ID = "aaaaaaaa-0000-4000-8000-000000000001"
OTHER_ID = "aaaaaaaa-0000-4000-8000-000000000002"


@pytest.fixture
async def world(api):
    """Everything that Ann must not see has `secret` in it."""
    writer = ok(await api.post("/v1/keys", json={"name": "secret key", "scope": "write"}), 201)
    await configure(api, retention_policy={"events_days": 9})
    await allow(api, "ann", 10)
    await grant(api, 1, customer="ann", note="secret note")
    own = await api.running(id=OWN_ID, customer="ann", agent="support", session_id="s", input="Hi")
    child = await api.running(parent_run_id=OWN_ID, agent="support")
    await charge(api, own, 99, model="mine")
    ok(await api.patch(f"/v1/runs/{OWN_ID}", json={"annotations": {"secret": "rude"}}))
    headers = {"Authorization": f"Bearer {writer['api_key']}"}
    ok(await api.post(f"/v1/runs/{OWN_ID}/cancel", json={"force": True}, headers=headers))
    assert (await api.do(own, "refund", id="r", reason="secret", credits=1))["error"]["upgrade"]

    others = [await uploaded(api, "f", agent="secret-tests")]
    for fields in {"id": OTHER_ID, "customer": "secret-bob"}, {}:
        run = await api.running(agent="support-secret", session_id="s", name="secret", **fields)
        await charge(api, run, 7, model="secret-model")
        others += [run, await api.running(parent_run_id=run["id"], agent="support")]
    async with with_key(api, customer="ann") as ann:
        yield SimpleNamespace(ann=ann, own=own, child=child, others=others)


def assert_private(world, text):
    hidden = ("secret", "upgrade", "annotations", "key_name", "retention_policy", "balance_after")
    for word in (*hidden, *(run["id"] for run in world.others)):
        assert word not in text, (word, text)


async def test_every_route_is_denied_or_keeps_to_the_customer(world):
    names = {"run": OWN_ID, "agent": "support", "customer": "ann"}
    names |= dict.fromkeys(("key", "mark", "hold", "webhook", "name"), OWN_ID)
    keyed = [route for route in ROUTES if route.scope is not None]
    assert {route.operation_id for route in keyed if route.for_customers} == ALLOWED_ROUTES
    for route in keyed:
        template = PATH_PARAMETER.sub(r"{\1}", route.path)
        if route.path in otlp.PATHS:
            reply = await world.ann.post(route.path, json={})
            assert (reply.status_code, reply.json()["code"]) == (403, PERMISSION_DENIED)
        elif route.operation_id not in ALLOWED_ROUTES:
            reply = await world.ann.request(route.method, template.format(**names))
            rejected(reply, 403, "forbidden")
        elif route.operation_id != "stream_events":
            reply = await world.ann.get(template.format(**names))
            assert_private(world, str(ok(reply)))
            for run in world.others if "{" in template else ():
                path = template.format(run=run["id"], customer="secret-bob")
                rejected(await world.ann.get(path), 404, "not_found")


async def test_it_sees_its_own_runs_events_usage_and_balance(world):
    ann, own_ids = world.ann, [world.child["id"], OWN_ID]
    for query, expected in (
        ({}, own_ids),
        ({"customer": "ann", "agent": "support"}, own_ids),
        ({"session_id": "s"}, [OWN_ID]),
        ({"view": "overview"}, [OWN_ID]),
        ({"parent_run_id": OTHER_ID}, []),
        ({"kind": "test"}, []),
    ):
        assert [run["id"] for run in await ann.paginate("/v1/runs", limit=1, **query)] == expected
    run = await ann.read(f"/v1/runs/{OWN_ID}", wait_s=1)
    assert (run["input"], run["cause"]) == ("Hi", "insufficient_credits")
    assert_private(world, str(run))
    steps = await ann.paginate(f"/v1/runs/{OWN_ID}/steps")
    assert [step["kind"] for step in steps] == ["model", "stop"]
    for query in {}, {"wait_s": 1, "after": 0}, {"run_id": OWN_ID}:
        assert {e["customer"] for e in (await ann.read("/v1/events", **query))["items"]} == {"ann"}
    report = await ann.read("/v1/usage", group_by="customer,model")
    assert [(item["model"], item["credits"]) for item in report["items"]] == [
        ("mine", 99),
        (None, -1),
    ]
    assert_private(world, (await ann.get("/v1/usage?group_by=agent,model&format=csv")).text)
    assert (await ann.read("/v1/customers/ann"))["topup_balance"] == -87


async def test_filters_prefixes_and_suggestions_reveal_nothing_of_others(api, world):
    ann = world.ann
    rejected(await api.get("/v1/runs/aaaaaaaa"), 400, "ambiguous_id")
    assert (await ann.read("/v1/runs/aaaaaaaa"))["id"] == OWN_ID
    rejected(await ann.get(f"/v1/runs/{world.others[0]['id'][:8]}"), 404, "not_found")
    for path in "/v1/runs", "/v1/usage", "/v1/events":
        rejected(await ann.get(path, params={"customer": "secret-bob"}), 403, "forbidden")
    rejected(await ann.get("/v1/runs?annotation=secret:rude"), 403, "forbidden")
    for path in "/v1/runs", "/v1/usage":
        for agent in "support-secret", "support-other":
            problem = rejected(await ann.get(path, params={"agent": agent}), 404, "not_found")
            assert problem["detail"].endswith("Did you mean 'support'?")

    await api.read("/v1/events", wait_s=1)  # so that the next events are buffered
    await charge(api, {"id": OTHER_ID}, 1)
    after = (await api.read("/v1/workspace"))["last_seq"] - 1
    for wait_s in 0, 0.1:
        query = {"after": after, "wait_s": wait_s}
        assert (await ann.read("/v1/events", **query))["items"] == []
        rejected(await ann.get("/v1/events", params=query | {"run_id": OTHER_ID}), 404, "not_found")


async def test_it_is_not_told_the_workspaces_balance(api):
    await prepay(api, 12_345)
    run = await api.running(customer="ann")
    problem = rejected(await hold(api, run, 99_999), 402, "insufficient_credits")
    error = {"class": problem["code"], "message": problem["detail"]}
    assert "12345" in (await api.do(run, "finish", status="error", error=error))["error"]["message"]
    async with with_key(api, customer="ann") as ann:
        (listed,) = await ann.paginate("/v1/runs")
        assert listed["error"]["message"] == "The service was at a limit."


async def test_its_stream_has_its_own_events_only(shared_api):
    api = shared_api
    key = {"name": "page", "scope": "read", "customer": "ann"}
    api_key = ok(await api.post("/v1/keys", json=key), 201)["api_key"]
    async with (
        Api(api.workspace_id, api_key, base_url=api.base_url, verify=False) as ann,
        ann.stream("GET", "/v1/events/stream") as response,
    ):
        events = stream_events(response)
        for _ in range(2):
            await api.running(customer="bob")
            run = await api.running(customer="ann")
            assert (await anext(events))["run_id"] == run["id"]


async def test_every_mcp_tool_is_denied_or_keeps_to_the_customer(world):
    async with over_http(world.ann) as tools:
        for name, tool in TOOLS.items():
            if name not in ALLOWED_TOOLS:
                assert "A customer's key can only" in await tools.error(name)
            elif "run_id" in tool.definition["inputSchema"]["properties"]:
                assert_private(world, str(await tools.data(name, run_id=OWN_ID)))
                assert "No run" in await tools.error(name, run_id=OTHER_ID)
            else:
                data = await tools.data(name)
                assert len(data["items"]) in (1, 2)
                assert_private(world, str(data))


async def test_every_page_is_denied(world):
    ann = world.ann
    # These read nothing.
    public = (
        "/",
        *(f"/dashboard/{each}" for each in ("sign-in", "sign-out", "runs", "{rest:path}")),
    )
    pages = [
        (method, path)
        for path, methods in create_dashboard_router().route_handler_method_map.items()
        for method in methods.keys() - {"OPTIONS", "HEAD"}
        if path not in public and "/static" not in path
    ]
    assert len(pages) > 5
    options = {"transport": ann._transport, "base_url": ann.base_url}
    async with httpx.AsyncClient(headers={"origin": "http://runtally"}, **options) as browser:
        reply = await browser.post("/dashboard/sign-in", data={"key": ann.api_key})
        assert (reply.status_code, dict(browser.cookies)) == (403, {})
        browser.cookies[SESSION_COOKIE] = ann.api_key
        for method, path in pages:
            url = "/".join(OWN_ID if "{" in part else part for part in path.split("/"))
            reply = await browser.request(method, url)
            assert reply.status_code == 403 and "can only read" in reply.text, path
