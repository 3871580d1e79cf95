import asyncio
import json
import logging
import subprocess
import sys

import jsonschema
from mcp.types import METHOD_NOT_FOUND

from runtally.contract.errors import Unavailable
from runtally.features.runs import listing
from runtally.mcp.tools import TOOLS
from tests.support.api import ok, rejected
from tests.support.mcp import over_http
from tests.support.paths import ROOT

PASSED = [{"name": "t", "status": "passed"}]
WRITE_TOOLS = {"sync_results", "upload_blueprint", "cancel_run", "answer_pending_input"}
WRITE_TOOLS |= {"void_run", "mark_test", "unmark_test", "grade_results"}
ADMIN_TOOLS = {"delete_agent"}


async def post(api, name, arguments, **headers):
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
    content = json.dumps(call | {"params": {"name": name, "arguments": arguments}})
    return await api.post(
        "/mcp", content=content, headers={"content-type": "application/json", **headers}
    )


async def calls_of_every_tool(api):
    """Returns arguments with which each tool succeeds in `api`'s workspace, if called in order."""
    run = await api.do(await api.running(), "pause", id="q", question="Go?")
    tests = ok(await api.post("/v1/test-runs", json={"agent": "helper", "results": PASSED}), 201)
    ungraded = {"agent": "helper", "results": [{"scenario_id": "s"}]}
    pending = ok(await api.post("/v1/test-runs", json=ungraded), 201)
    grades = [{"name": "s", "status": "passed"}]
    blueprint = {"blueprint": {"tools": ["t"]}, "agent_name": run["agent_id"]}
    agent, mark = {"agent_name": run["agent_id"]}, {"mark": "quarantined", "reason": "Flaky"}
    marked = ok(await api.post("/v1/agents/helper/test-marks", json={"name": "old", **mark}), 201)
    calls = {
        "connect": {},
        "list_agents": {},
        "get_usage": {},
        "list_runs": {"workspace_id": api.workspace_id},
        "list_workspace_workers": {"workspace_id": api.workspace_id},
        "search_runs": {"agent": run["agent_id"]},
        "get_stats": {"agent": run["agent_id"]},
        "get_run_result": {"run_id": run["id"]},
        "get_run_steps": {"run_id": run["id"]},
        "answer_pending_input": {"run_id": run["id"], "id": "q", "answer": "yes"},
        "cancel_run": {"run_id": run["id"]},
        "list_test_runs": {"agent_name": "helper"},
        "sync_results": {"agent_name": run["agent_id"], "results": PASSED},
        "grade_results": {"test_run_id": pending["id"], "grades": grades, "id": "g"},
        "get_test_run": {"test_run_id": tests["id"]},
        "compare_runs": {"run_id": tests["id"]},
        "list_tests": agent,
        "get_test_history": {"test": "t", **agent},
        "mark_test": {"suite": None, "name": "t", **mark, **agent},
        "list_test_marks": agent,
        "unmark_test": {"id": marked["id"], **agent},
        "void_run": {"run_id": tests["id"], "reason": "Wrong"},
        "prepare_blueprint": blueprint,
        "upload_blueprint": blueprint,
        "get_audit": {"agent_name": "helper"},
        "delete_agent": agent,
    }
    assert calls.keys() == TOOLS.keys()
    return calls


async def test_scopes_are_enforced_and_annotations_match_behaviour(api, connect):
    calls = await calls_of_every_tool(api)

    async def last_seq():
        return (await api.read("/v1/workspace"))["last_seq"]

    async with over_http(await connect(api, "read")) as tools:
        for name, arguments in calls.items():
            if name in WRITE_TOOLS:
                assert "scope write" in await tools.error(f"invarium_{name}", **arguments)
            elif name in ADMIN_TOOLS:
                assert "scope admin" in await tools.error(f"invarium_{name}", **arguments)
            else:
                await tools.data(name, **arguments)

    async with over_http(await connect(api, "write")) as tools:
        hints = {tool.name: tool.annotations for tool in (await tools.client.list_tools()).tools}
        for name, arguments in calls.items():
            if name in ADMIN_TOOLS:
                assert "scope admin" in await tools.error(name, **arguments)
                continue
            before = await last_seq()
            await tools.data(name, **arguments)
            once = await last_seq()
            await tools.data(name, **arguments)
            assert hints[name].read_only_hint == (once == before), name
            assert hints[name].idempotent_hint == (await last_seq() == once), name
    destructive = [name for name in hints if hints[name].destructive_hint]
    assert destructive == ["delete_agent", "cancel_run", "void_run"]


async def test_another_workspace_sees_and_changes_nothing(api, connect):
    calls = await calls_of_every_tool(api)
    before = await api.read("/v1/workspace")
    async with over_http(await connect()) as tools:
        for name, arguments in calls.items():
            if arguments:
                text = await tools.error(name, **arguments)
                assert "not found" in text or text.startswith("No "), text
        assert await tools.paginate("list_agents") == await tools.paginate("list_runs") == []
    assert await api.read("/v1/workspace") == before


async def test_bad_arguments_give_tool_errors_that_say_how_to_fix_them(api):
    run = await api.create("helper")
    tests = ok(await api.post("/v1/test-runs", json={"agent": "other"}), 201)
    unknown = "Agent 'helpr' not found. Upload a blueprint first with upload_blueprint.\n"
    mistakes = [
        ("list_test_runs", {"limit": 0}, "Invalid limit: must be a positive integer"),
        ("list_test_runs", {"offset": -1}, "Invalid offset: must be a non-negative integer"),
        ("list_test_runs", {"status": "done"}, "Invalid status 'done'. Use one of: completed"),
        ("list_test_runs", {"agent_name": "helpr"}, "Agent not found: 'helpr'\n"),
        ("list_test_runs", {"agent": "helper"}, "Known: agent_name, status"),
        ("get_audit", {"agent_name": "helpr"}, unknown),
        ("get_audit", {"agent_name": "a\0"}, "cannot hold a NUL"),
        ("get_audit", {}, "Missing field `agent_name`"),
        ("list_runs", {"cursor": "nonsense"}, "cursor"),
        ("list_runs", {"limit": 0}, ">= 1"),
        ("get_test_run", {"test_run_id": run["id"]}, "Use get_run_result"),
        (
            "get_test_run",
            {"test_run_id": tests["id"], "agent_name": "helper"},
            "belongs to 'other'",
        ),
        ("sync_results", {"agent_name": "a"}, "set create_empty"),
        ("sync_results", {"agent_name": "a", "results": "[{"}, "must be a list, or one in JSON"),
        ("sync_results", {"agent_name": "a", "results": PASSED, "create_empty": True}, "cannot"),
        ("compare_runs", {"run_id": tests["id"], "base": "a", "base_branch": "b"}, "not both"),
        ("upload_blueprint", {"blueprint": "tools: [t]"}, "Set `agent_name`"),
        ("upload_blueprint", {"blueprint": json.loads("[" * 70 + "]" * 70)}, "64 levels"),
        ("list_everything", {}, "Use one of: connect"),
    ]
    async with over_http(api) as tools:
        for name, arguments, expected in mistakes:
            assert expected in await tools.error(name, **arguments)
        assert (await tools.data("list_test_runs", limit=10**30, offset=10**30))["total"] == 1


async def test_a_service_failure_is_a_tool_error_without_internal_details(api, monkeypatch):
    errors = [Unavailable("Retry shortly."), KeyError("internal")]

    async def fail(*_):
        raise errors.pop()

    monkeypatch.setattr(listing, "list_test_runs", fail)
    async with over_http(api) as tools:
        for cause in ("The service failed; its log has the cause.", "Retry shortly."):
            assert await tools.error("list_test_runs") == f"Failed to list test runs: {cause}"


async def test_keys_origins_and_methods_are_checked(api, service):
    for header in ("", "Bearer wrong"):
        problem = rejected(
            await post(api, "connect", {}, authorization=header), 401, "unauthenticated"
        )
        assert problem["detail"].startswith("Authentication failed: invalid API key")
    service.public_url = "https://tally.example/base"
    origins = {"https://tally.example": 200, "http://localhost:6274": 200, "http://runtally": 403}
    for origin, status in origins.items():
        assert (await post(api, "connect", {}, origin=origin)).status_code == status
    rejected(await api.get("/mcp"), 405, "method_not_allowed")


async def test_a_keys_rate_limit_covers_its_tool_calls(api):
    key = ok(await api.post("/v1/keys", json={"name": "k", "scope": "read", "rate_limit": 1}), 201)
    header = f"Bearer {key['api_key']}"
    calls = (post(api, "connect", {}, authorization=header) for _ in range(20))
    assert {reply.status_code for reply in await asyncio.gather(*calls)} == {200, 429}


async def test_a_subscription_is_rejected_rather_than_held_open(api):
    method, revision = "subscriptions/listen", "2026-07-28"
    prefix = "io.modelcontextprotocol"
    meta = {f"{prefix}/protocolVersion": revision, f"{prefix}/clientCapabilities": {}}
    params = {"_meta": meta, "notifications": {"toolsListChanged": True}}
    request = api.post(
        "/mcp",
        json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params},
        headers={"mcp-protocol-version": revision, "mcp-method": method},
    )
    assert (await asyncio.wait_for(request, 30)).json()["error"]["code"] == METHOD_NOT_FOUND


async def test_a_lone_surrogate_is_replaced_as_over_http(api):
    arguments = {"agent_name": "a", "results": PASSED, "name": "cut \ud83d"}
    reply = ok(await post(api, "sync_results", arguments))
    assert reply["result"]["structuredContent"]["name"] == "cut \ufffd"


async def test_a_secret_reaches_no_reply_and_no_log(api, caplog):
    caplog.set_level(logging.DEBUG)
    blueprint = {"agent_name": "a", "tools": ["t"], "key": api.api_key}
    for arguments in ({"blueprint": blueprint}, blueprint, json.dumps(blueprint), [api.api_key]):
        reply = await post(api, "upload_blueprint", arguments)
        assert api.api_key[-20:] not in reply.text + caplog.text


async def test_our_own_tools_are_described_documented_and_can_be_audited(api):
    page = (ROOT / "docs/reference/mcp.md").read_text()
    async with over_http(api) as tools:
        listed = await tools.client.list_tools()
        as_sent = listed.model_dump(mode="json", by_alias=True, exclude_none=True)
        audit = await tools.data("prepare_blueprint", blueprint=as_sent)
    for tool in listed.tools:
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)
        assert f"| `{tool.name}` |" in page
    # These checks need agent-level fields, which an MCP tool list does not have.
    agent_level_checks = {"authorization", "error_handling", "guardrails", "pii_policy", "timeout"}
    agent_level_checks |= {"workflow", "constraints", "system_prompt"}
    assert [
        finding for finding in audit["findings"] if finding["check"] not in agent_level_checks
    ] == []
    assert audit["tools"] == len(TOOLS)


def test_a_worker_process_starts_without_the_sdk():
    code = "import sys, runtally.server.app as a; a.build_app(); print('mcp' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
