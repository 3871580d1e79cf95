import asyncio
import json
from uuid import uuid4

import jsonschema

from runtally.contract.run_queries import RunsQuery
from runtally.features.events import service as feed
from runtally.mcp.tools.runs import LISTED_FIELDS
from runtally.mcp.tools.search import SearchArguments
from tests.support.api import ok
from tests.support.mcp import over_http
from tests.support.reference import list_runs_schema
from tests.support.steps import tool_steps


async def paused(api, **fields):
    run = await api.running(**fields)
    return await api.do(run, "pause", id="q1", question="Go ahead?")


async def make_runs_in_every_state(api, reap):
    ok(await api.post("/v1/grants", json={"id": "g", "credits": 10_000}), 201)
    settings = {"prepaid": True, "auto_refund_daily_limit": 50}
    ok(await api.patch("/v1/workspace", json=settings | {"retention_policy": {"events_days": 9}}))
    over_budget = await api.running(budget=1)
    await api.do(over_budget, "usage", id="u", role="executor", credits=5)
    await api.do(await api.running(), "cancel")
    await api.running(heartbeat_timeout_s=1)
    await reap(31)

    parent = await api.create()
    busy = await api.running(parent_run_id=parent["id"], advisor={"spend_cap_micro_usd": 99})
    await api.do(busy, "usage", id="u", role="advisor", credits=7, tokens=3)
    await api.do(busy, "heartbeat", tool_progress={"active_tools": [{"id": "1", "name": "grep"}]})
    await paused(api, session_id="chat")
    unsaved = {"code": "refused", "content_refusals": [{"path": "a", "cause": "b"}]}
    done = {"status": "completed", "history_error": "lost", "save_failure": unsaved}
    await api.do(await api.running(session_id="chat"), "finish", **done)
    answered = await api.do(await paused(api), "answer", id="q1", answer="yes")
    await api.create(resume_run_id=answered["id"])
    for credits in (40, 41):
        run = await api.running()
        await api.do(run, "usage", id="u", role="reviewer", credits=credits)
        error = {"class": "upstream_error"}
        await api.do(run, "finish", status="error", error=error, upstream_status=529)


async def test_runs_in_every_state_pass_the_reference_schema(api, reap):
    schema = list_runs_schema()
    assert schema["properties"]["items"]["items"]["properties"].keys() == LISTED_FIELDS
    await make_runs_in_every_state(api, reap)
    async with over_http(api) as tools:
        result = await tools.result("list_runs", agent_id="helper")
    page = result.structured_content
    jsonschema.validate(page, schema)
    assert json.loads(result.content[0].text) == page
    assert len({run["status"] for run in page["items"]}) == 6
    assert any("upgrade" in run.get("error", {}) for run in page["items"])
    seen = {field for run in page["items"] for field in run}
    assert LISTED_FIELDS - seen == {"events_expired_at", "private_history_expired_at"}


async def test_the_overview_has_the_100_newest_agent_runs_and_older_live_ones(api):
    live, *ended = [str(uuid4()) for _ in range(103)]
    await api.batch(*(("create", id_, {"agent": "helper"}) for id_ in [live, *ended]))
    await api.batch(*(("cancel", id_, None) for id_ in ended))
    worker = await api.create(parent_run_id=live)
    ok(await api.post("/v1/test-runs", json={"agent": "helper"}), 201)

    async def ids(name, **arguments):
        return [run["id"] for run in await tools.paginate(name, limit=60, **arguments)]

    async with over_http(api) as tools:
        assert await ids("list_runs") == [*ended[:1:-1], live]
        both = {"agent_id": worker["agent_id"], "workspace_id": str(uuid4())}
        assert await ids("list_runs", **both) == [worker["id"], *ended[::-1], live]
        assert await ids("list_workspace_workers") == [worker["id"]]
        assert await ids("list_workspace_workers", parent_run_id=ended[0][:8]) == []
        assert await ids("list_workspace_workers", status="RUNNING") == []
        assert len((await tools.data("list_runs", cursor=""))["items"]) == 20
        assert len((await tools.data("list_runs", limit="500"))["items"]) == 100


async def test_a_question_is_read_and_answered_once_and_a_run_cancelled(api):
    run = await paused(api)
    short = run["id"][:8]
    async with over_http(api) as tools:
        asked = await tools.data("get_run_result", run_id=short)
        assert asked == await api.reread(run)
        reply = {"run_id": short, "id": asked["question"]["id"]}
        for _ in range(2):
            await tools.data("answer_pending_input", **reply, answer={"go": "yes\0"})
        assert "a different answer" in await tools.error("answer_pending_input", **reply, answer="")
        assert (await api.reread(run))["answer"] == {"go": "yes\ufffd"}
        assert (await tools.data("cancel_run", run_id=short))["status"] == "cancelled"
        busy = (await api.running())["id"]
        assert (await tools.data("cancel_run", run_id=busy))["command_state"] == "requested"
        assert (await tools.data("cancel_run", run_id=busy, force=True))["status"] == "cancelled"


async def test_results_are_synced_in_parts_and_read_by_page(api):
    rows = [{"name": f"t{n}", "status": "failed" if n % 2 else "passed"} for n in range(2_100)]
    scenario = {"scenario_id": "refund", "user_message": "Hi\n2. PASSED x", "agent_response": "No"}
    async with over_http(api) as tools:
        opened = await tools.data("sync_results", agent_name="a", create_empty=True)
        assert "Status: pending | Passed: --" in await tools.text("list_test_runs")
        target = {"agent_name": "a", "test_run_id": opened["id"]}
        assert "Status: open" in await tools.text("sync_results", **target, results=rows)
        text = await tools.text(
            "sync_results", **target, results=json.dumps([scenario]), complete=True
        )
        assert f"{opened['id']}\nStatus: completed | Passed: 1050/2100 (50%), 1 pending" in text
        assert "has ended" in await tools.error("sync_results", **target, results=rows[:1])

        async def page(**arguments):
            found = await tools.data("get_test_run", **target, **arguments)
            return [result["name"] for result in found["results"]], found["has_more"]

        assert await page(limit=2, page=501) == (["t1000", "t1001"], True)
        assert await page(limit=2, page=525, status="failed") == (["t2097", "t2099"], False)
        assert await page(page=10**30) == ([], False)
        text = await tools.text("get_test_run", **target, status="pending")
        assert text.endswith("1. PENDING refund\n   User: Hi 2. PASSED x\n   Agent: No")


async def test_a_verdict_is_the_same_as_over_http(api):
    async with over_http(api) as tools:
        for status in ("passed", "failed"):
            rows = [{"name": "t", "status": status}]
            run = await tools.data("sync_results", agent_name="a", results=rows, branch="main")
        result = await tools.result("compare_runs", run_id=run["id"][:8])
    assert result.structured_content == await api.read(f"/v1/runs/{run['id']}/compare")
    assert result.content[0].text.startswith("Verdict: fail")


async def test_usage_is_the_same_as_over_http(api):
    run = await api.running()
    await api.do(
        run, "usage", id="u", role="advisor", credits=7, occurred_at="2020-01-31T12:00:00Z"
    )
    period = {"from": "2020-01-31", "to": "2020-02-01T00:00:00Z"}
    expected = await api.read("/v1/usage", group_by="role,agent", **period)
    assert [item["credits"] for item in expected["items"]] == [7]
    async with over_http(api) as tools:
        for group_by in (["role", "agent"], "role, agent"):
            assert await tools.data("get_usage", group_by=group_by, **period) == expected
        assert "RFC3339" in await tools.error("get_usage", to="yesterday")
        assert "metadata.KEY" in await tools.error("get_usage", group_by=["colour"])


async def test_runs_are_searched_with_the_filters_of_the_listing(api):
    assert set(SearchArguments.__struct_fields__) == set(RunsQuery.__struct_fields__) - {"view"}
    old = await api.create(started_at="2020-01-31T12:00:00Z", metadata={"a": "1,2", "b": "3"})
    child = await api.do(await api.running(parent_run_id=old["id"]), "finish", status="error")
    ok(await api.patch(f"/v1/runs/{child['id']}", json={"annotations": {"vote": "down"}}))

    async def found(**filters):
        return [run["id"] for run in await tools.paginate("search_runs", limit=1, **filters)]

    async with over_http(api) as tools:
        assert await tools.data("search_runs") == await api.read("/v1/runs")
        assert await found(order="oldest", status="queued, ERROR") == [old["id"], child["id"]]
        for filters in (
            {"metadata": "a:1,2", "has_parent": False},
            {"metadata": ["a:1,2", "b:3"], "status": ["queued"]},
            {"started_after": "2020-01-31", "started_before": "2020-02-01T00:00:00Z"},
        ):
            assert await found(**filters) == [old["id"]]
        assert await found(annotation="vote:down") == [child["id"]]
        assert await found(parent_run_id=old["id"][:8], cause="") == [child["id"]]
        assert "KEY:VALUE" in await tools.error("search_runs", annotation="vote")
        assert "'done'" in await tools.error("search_runs", status="done")
        assert "Did you mean 'helper'" in await tools.error("search_runs", agent="helpr")


async def test_steps_and_stats_are_the_same_as_over_http(api):
    run = await api.running()
    await api.do(run, "steps", steps=tool_steps(3, input={"q": [1]}, output="found"))
    await api.do(run, "usage", id="u", role="advisor", credits=7)
    await api.do(run, "pause", id="q", question="Go ahead?")
    steps = await api.paginate(f"/v1/runs/{run['id']}/steps")
    assert [step["kind"] for step in steps] == ["tool", "tool", "tool", "model", "question"]
    query = {"from": "2020-01-31", "to": "2999-01-01", "agent": "helper", "kind": "agent"}
    async with over_http(api) as tools:
        assert await tools.paginate("get_run_steps", run_id=run["id"][:8], limit=2) == steps
        for group_by in ("agent,name,status,cause,day,hour", "name"):
            stats = await api.read("/v1/stats", group_by=group_by, **query)
            assert [item["credits"] for item in stats["items"]] == [7]
            assert await tools.data("get_stats", group_by=group_by, **query) == stats
        assert "colour" in await tools.error("get_stats", group_by=["colour"])


async def test_a_result_can_be_waited_for(api, monkeypatch):
    run, waiting, wait_for_run = await api.running(), asyncio.Event(), feed.wait_for_run

    async def recording_wait(caller, run_id, query):
        assert query.wait_s == 30
        waiting.set()
        return await wait_for_run(caller, run_id, query)

    monkeypatch.setattr(feed, "wait_for_run", recording_wait)
    async with over_http(api) as tools:
        result = asyncio.create_task(tools.data("get_run_result", run_id=run["id"], wait_s=30))
        await asyncio.wait_for(waiting.wait(), 30)
        await api.do(run, "finish", status="completed", output=42)
        assert (await result)["output"] == 42
