"""A tool's default reply fits a model's context, and says what it leaves out."""

import json
import re
from uuid import uuid4

import pytest

from tests.support.api import ok
from tests.support.mcp import over_http
from tests.support.steps import tool_steps
from tests.support.uploads import uploaded

LIMIT = 40_000
CUT = "… [cut]"
LONG = "A line of a long text.\n" * 2_500
METADATA = {f"key{n}": "v" * 300 for n in range(50)}


async def truncated_reply(tools, name, /, **arguments):
    """Calls a tool, and checks that its structured content and text fit and note the truncation."""
    result = await tools.result(name, **arguments)
    data, text = result.structured_content, result.content[0].text
    assert len(json.dumps(data, ensure_ascii=False)) <= LIMIT and len(text) <= LIMIT
    assert "shortened to fit 40,000 characters" in data["truncated"]["note"]
    assert "shortened to fit 40,000 characters" in text
    return data, text


async def full_reply(tools, name, truncated, /, **arguments):
    """Repeats the call with the `max_chars` that the truncation note suggests."""
    max_chars = int(re.search(r"max_chars=(\d+)", truncated["truncated"]["note"])[1])
    result = await tools.result(name, **arguments, max_chars=max_chars)
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


@pytest.mark.parametrize(
    "value",
    [LONG, '\x01"' * 50_000, {f"k{n}": [n] for n in range(10_000)}, [[[["a"]]]] * 9_000],
    ids=["text", "escapes", "wide", "nested"],
)
async def test_large_values_in_a_run_are_truncated(api, value):
    run = await api.running(input=value, metadata=METADATA, session_id="s" * 200)
    await api.do(run, "pause", id="q" * 200, question=LONG)
    target = {"run_id": run["id"]}
    async with over_http(api) as tools:
        data, _ = await truncated_reply(tools, "get_run_result", **target)
        start = value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
        assert data["input"].endswith(CUT) and data["input"][:1_000] == start[:1_000]
        assert data["truncated"]["fields"] == ["question.text", "input"]
        assert (data["question"]["id"], data["metadata"]) == ("q" * 200, METADATA)
        assert await full_reply(tools, "get_run_result", data, **target) == await api.reread(run)

        await truncated_reply(tools, "answer_pending_input", **target, id="q" * 200, answer=LONG)
        data, text = await truncated_reply(tools, "cancel_run", **target, reason=LONG)
    assert data["status"] == "cancelled" and "get_run_result" in data["truncated"]["note"]
    assert re.search(r"^Status +cancelled$", text, re.M) and re.search(r"^Metadata ", text, re.M)


async def test_pages_of_large_runs_are_shorter_and_lose_no_run(api):
    parent = await api.create()
    workers = [await api.running(parent_run_id=parent["id"], metadata=METADATA) for _ in range(22)]
    for count, run in zip((1_000, 100, 100, 100), reversed(workers), strict=False):
        active = [{"id": f"{n}", "name": "t" * 100} for n in range(count)]
        await api.do(run, "heartbeat", tool_progress={"active_tools": active})
    newest_first = [run["id"] for run in reversed(workers)]
    async with over_http(api) as tools:
        for name, filters in (
            ("list_workspace_workers", {}),
            ("list_runs", {"agent_id": "helper"}),
        ):
            first, _ = await truncated_reply(tools, name, **filters)
            shown = len(first["items"][0]["tool_progress"]["active_tools"])
            assert f"active_tools has the first {shown} of 1,000" in first["truncated"]["note"]
            second, _ = await truncated_reply(tools, name, **filters, cursor=first["next_cursor"])
            assert second["truncated"]["fields"] == ["items"]
            assert "next_cursor" in second["truncated"]["note"]
            runs = await tools.paginate(name, **filters)
            assert [run["id"] for run in runs][:22] == newest_first
        assert (await tools.paginate("list_workspace_workers"))[-1]["metadata"] == METADATA


@pytest.mark.parametrize("long", [LONG, "\x02" * 1_000], ids=["text", "escapes"])
async def test_numbered_pages_keep_every_item(api, long):
    texts = dict.fromkeys(("message", "output", "user_message", "agent_response", "notes"), long)
    rows = [
        {"name": f"t{n} " + "x" * 900, "status": "failed", "tools_called": ["tool"] * 500, **texts}
        for n in range(21)
    ]
    for _ in range(10):
        await uploaded(api, "p", metadata=METADATA)
    run = await uploaded(api, results=rows, metadata=METADATA)
    async with over_http(api) as tools:
        page, _ = await truncated_reply(tools, "list_test_runs")
        assert (len(page["items"]), page["total"]) == (10, 11)
        assert "truncated" not in await tools.data("list_test_runs", limit=100)

        data, text = await truncated_reply(tools, "get_test_run", test_run_id=run["id"])
        assert [each["name"].split()[0] for each in data["results"]] == [f"t{n}" for n in range(20)]
        assert data["has_more"] and data["run"]["tests"] == run["tests"]
        assert "\n20. FAILED t19 " in text and "There are more on page 2." in text
        data = await full_reply(tools, "get_test_run", data, test_run_id=run["id"])
    assert data["results"] == (await api.read(f"/v1/runs/{run['id']}/results"))["items"]


async def test_a_truncated_comparison_keeps_its_verdict_and_counts(api):
    message = ("x" * 240 + "\n") * 8

    def results(old, new):
        statuses = [old] * 30 + [new] * 1_200
        return [{"name": f"t{n}", "status": s, "message": message} for n, s in enumerate(statuses)]

    await uploaded(api, results=results("failed", "passed"), branch="main")
    run = await uploaded(api, results=results("failed", "failed"), branch="fix")
    expected = await api.read(f"/v1/runs/{run['id']}/compare")
    async with over_http(api) as tools:
        data, text = await truncated_reply(tools, "compare_runs", run_id=run["id"])
        assert await full_reply(tools, "compare_runs", data, run_id=run["id"]) == expected
    for name in ("verdict", "reasons", "counts", "base_run_id"):
        assert data[name] == expected[name]
    shown = len(data["newly_failing"])
    assert shown >= 20 and f"has the first {shown} of 1,200" in data["truncated"]["note"]
    assert text.startswith("Verdict: fail")
    assert "\nNewly failing (1,200):" in text and "\nStill failing (30):" in text


async def test_a_truncated_audit_keeps_its_score_and_most_severe_findings(api):
    def blueprint(prefix):
        return {"tools": [{"name": f"{prefix}_{n}", "side_effects": "delete"} for n in range(300)]}

    ok(await api.put("/v1/agents/a/blueprint", json=blueprint("old")))
    async with over_http(api) as tools:
        await truncated_reply(
            tools, "prepare_blueprint", agent_name="a", blueprint=blueprint("new")
        )
        await truncated_reply(tools, "upload_blueprint", agent_name="a", blueprint=blueprint("new"))
        data, text = await truncated_reply(tools, "get_audit", agent_name="a")
        expected = await api.read("/v1/agents/a/audit")
        assert await full_reply(tools, "get_audit", data, agent_name="a") == expected
    for name in ("score", "label", "severities", "categories"):
        assert data[name] == expected[name]
    shown, total = len(data["findings"]), len(expected["findings"])
    assert data["findings"][0] == expected["findings"][0]
    assert f"findings has the first {shown} of {total:,}" in data["truncated"]["note"]
    assert f"| {total} findings" in text and "\nSince version 1:" in text
    for severity, count in expected["severities"].items():
        assert not count or f"-- {severity.upper()} ({count}) --" in text


async def test_a_truncated_usage_report_keeps_the_largest_rows_and_the_totals(api):
    run = await api.running()
    charge = {"role": "executor", "tokens": 3}
    charges = [charge | {"id": f"{n}", "model": f"m{n:03}", "credits": n} for n in range(600)]
    await api.batch(*(("usage", run["id"], body) for body in charges))
    period = {"group_by": "model", "from": "2020-01-01", "to": "2100-01-01"}
    expected = await api.read("/v1/usage", **period)
    async with over_http(api) as tools:
        data, _ = await truncated_reply(tools, "get_usage", **period)
        assert await full_reply(tools, "get_usage", data, **period) == expected
    *rows, other = data["items"]
    assert len(rows) > 100 and rows == expected["items"][-len(rows) :]
    assert other["model"] == "(other)" and f"other {600 - len(rows)}" in data["truncated"]["note"]
    for name in ("gross_micro_usd", "credits", "tokens", "calls"):
        assert sum(row[name] for row in data["items"]) == sum(r[name] for r in expected["items"])


async def test_a_workspace_and_a_synced_run_are_bounded_too(api):
    causes = [f"{n}" + '"' * 198 for n in range(100)]
    ok(await api.patch("/v1/workspace", json={"auto_refund_causes": causes}))
    run = await uploaded(api, "p", complete=False, metadata={"log": "\x01" * 16_000})
    async with over_http(api) as tools:
        data, _ = await truncated_reply(tools, "connect")
        assert "GET /v1/workspace" in data["truncated"]["note"]
        more = {"test_run_id": run["id"], "results": [{"name": "t", "status": "failed"}]}
        data, _ = await truncated_reply(tools, "sync_results", agent_name="bot", **more)
    assert (data["id"], data["tests"]["total"]) == (run["id"], 2)


async def test_a_reply_that_cannot_be_made_to_fit_says_so(api):
    rows = [{"name": f"t{n} " + "x" * 200, "status": "failed", "message": LONG} for n in range(100)]
    run = await uploaded(api, results=rows)
    async with over_http(api) as tools:
        data = await tools.data("get_test_run", test_run_id=run["id"], limit=100, max_chars=10_000)
    assert len(data["results"]) == 100
    assert "still over 10,000 characters" in data["truncated"]["note"]
    assert "A lower limit" in data["truncated"]["note"]


async def test_a_page_of_large_steps_keeps_every_step(api):
    run = await api.running()
    await api.do(
        run, "steps", steps=tool_steps(20, input={"rows": [0] * 4_000}, output=LONG[:9_000])
    )
    target = {"run_id": run["id"]}
    async with over_http(api) as tools:
        data, _ = await truncated_reply(tools, "get_run_steps", **target)
        whole = await full_reply(tools, "get_run_steps", data, **target)
    assert [step["name"] for step in data["items"]] == [f"t{n}" for n in range(20)]
    assert data["truncated"]["fields"] == ["items[].input", "items[].output"]
    assert whole == await api.read(f"/v1/runs/{run['id']}/steps")


async def test_large_stats_keep_the_groups_with_the_most_runs(api):
    names = [f"{n:03}" for n in range(400)] + ["399"] * 2
    await api.batch(*(("create", str(uuid4()), {"agent": "a", "name": name}) for name in names))
    async with over_http(api) as tools:
        data, _ = await truncated_reply(tools, "get_stats", group_by="name")
        whole = await full_reply(tools, "get_stats", data, group_by="name")
    kept = len(data["items"])
    assert 100 < kept < 400 and len(whole["items"]) == 400
    assert data["items"] == whole["items"][: kept - 1] + whole["items"][-1:]
    assert f"other {400 - kept} groups have {400 - kept} runs" in data["truncated"]["note"]
