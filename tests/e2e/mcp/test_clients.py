"""The official client and the command line, against a real server with two workers."""

import json
import re

import pytest
from click.testing import CliRunner
from mcp import MCPError

from runtally.cli import main
from runtally.features.audits.rules.score import CHECKS_VERSION
from runtally.server.embedded.process import free_port
from tests.support.mcp import over_http, over_stdio
from tests.support.paths import ROOT

SUPPORT, ORDERS = "customer-support-agent", "order-processing-agent"
PAGE = (ROOT / "docs/reference/audit.md").read_text()
GOOD_BLUEPRINT = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
FLAWED_BLUEPRINT = re.sub(r" *(guardrails|error_handling|return_type):.*\n", "", GOOD_BLUEPRINT)


def results(passed, failed=0):
    statuses = ["passed"] * passed + ["failed"] * failed
    return [{"name": f"test {n}", "status": status} for n, status in enumerate(statuses)]


def heading(run):
    return f"Run {run['id'][:8]} -- {run['started_at'][:16].replace('T', ' ')}"


@pytest.mark.parametrize(("mode", "revision"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
@pytest.mark.parametrize("connect_tools", [over_http, over_stdio])
async def test_typical_workflows_over_each_transport_and_revision(
    pair, connect_tools, mode, revision
):
    api = pair[0]
    async with connect_tools(api, mode) as tools:
        assert tools.client.protocol_version == revision
        assert (await tools.data("connect"))["id"] == api.workspace_id
        await review_test_runs(api, tools)
        await improve_a_blueprint(api, tools)
        await page_through_runs(api, tools)


async def review_test_runs(api, tools):
    empty = "No test runs found. Use sync_results to upload test results."
    assert await tools.text("list_test_runs") == empty

    async def sync(agent, *counts, **options):
        return await tools.data(
            "sync_results", agent_name=agent, results=results(*counts), **options
        )

    older = [await sync(SUPPORT, 15, 5, source="ci") for _ in range(11)]
    latest = await sync(SUPPORT, 8, 2)
    broken = await sync(ORDERS, 3, 7, complete=False)
    await api.do(broken, "finish", status="error")
    running = await sync(ORDERS, 1, complete=False, expected=15)

    first_ten = await tools.text("list_test_runs", agent_name=SUPPORT)
    assert first_ten.startswith(
        f"Test runs for '{SUPPORT}' (12 total):\n\n"
        f"1. {heading(latest)}\n   Status: completed | Passed: 8/10 (80%) | Source: mcp\n\n"
        f"2. {heading(older[-1])}\n   Status: completed | Passed: 15/20 (75%) | Source: ci\n\n"
    )
    next_ten = await tools.text("invarium_list_test_runs", agent_name=SUPPORT, limit=10, offset=10)
    numbered = re.findall(r"^(\d+)\. Run (\w+)", f"{first_ten}\n{next_ten}", re.MULTILINE)
    assert numbered == [(str(n), r["id"][:8]) for n, r in enumerate([latest, *older[::-1]], 1)]

    assert await tools.text("list_test_runs", agent_name=None, status=None, limit=2) == (
        "Recent test runs (14 total):\n\n"
        f"1. [{ORDERS}] {heading(running)}\n   Status: running | Passed: --/15\n\n"
        f"2. [{ORDERS}] {heading(broken)}\n   Status: failed | Passed: 3/10 (30%)"
    )
    for status, run in (("failed", broken), ("running", running)):
        text = await tools.text("list_test_runs", agent_name=ORDERS, status=status)
        assert text.startswith(f"Test runs for '{ORDERS}' (1 total):\n\n1. {heading(run)}\n")
    assert await tools.text("list_test_runs", status="pending") == empty

    synced = await sync("billing-agent", 2, name="Regression Suite -- v3.2")
    assert heading(synced) in await tools.text("list_test_runs", agent_name="billing-agent")
    opened = await tools.data("get_test_run", test_run_id=synced["id"][:8])
    assert opened["run"]["name"] == "Regression Suite -- v3.2"


async def improve_a_blueprint(api, tools):
    none_yet = f"No audit results for '{SUPPORT}'.\nUpload a blueprint to trigger the static audit."
    preview = await tools.text("prepare_blueprint", blueprint=FLAWED_BLUEPRINT, agent_name=SUPPORT)
    assert "Agent Readiness Score: 84/100" in preview
    assert await tools.text("get_audit", agent_name=SUPPORT) == none_yet

    await tools.data("upload_blueprint", blueprint=FLAWED_BLUEPRINT, agent_name=SUPPORT)
    agent_id = (await api.read(f"/v1/agents/{SUPPORT}"))["id"]
    text = await tools.text("invarium_get_audit", agent_name=SUPPORT)
    assert re.sub(r"(?m)^(    (?:-> )?).+", r"\1...", text) == (
        f"Audit results for '{SUPPORT}'\n\n"
        "Agent Readiness Score: 84/100 (GREEN -- Ready)\n"
        "Based on 15 audit checks | 5 findings\n"
        f"Checks version: {CHECKS_VERSION}\n\n"
        "  Security:      42/50 (-8, 1 finding)\n"
        "  Reliability:   19/25 (-6, 2 findings)\n"
        "  System Design: 15/15 (0 findings)\n"
        "  Tool Quality:   8/10 (-2, 2 findings)\n\n"
        "  Critical: 0 | High: 1 | Medium: 2 | Low: 2\n\n"
        "-- HIGH (1) --\n  Security\n    ...\n    -> ...\n\n"
        "-- MEDIUM (2) --\n"
        "  Reliability [find_book, reserve_book]\n    ...\n    -> ...\n\n"
        "-- LOW (2) --\n"
        "  Tool Quality [find_book, reserve_book]\n    ...\n    -> ...\n\n"
        f"View on dashboard: {api.base_url.join(f'/dashboard/agents/{agent_id}')}"
    )

    await tools.data("upload_blueprint", blueprint=GOOD_BLUEPRINT, agent_name=SUPPORT)
    improved = await tools.text("get_audit", agent_name=SUPPORT)
    assert "Since version 1: score 84 to 100 | 5 fixed | 0 new" in improved


async def page_through_runs(api, tools):
    runs = [await api.create(SUPPORT) for _ in range(3)]
    for filters in ({"agent_id": runs[0]["agent_id"]}, {"workspace_id": api.workspace_id}):
        listed = await tools.paginate("list_runs", limit=2, **filters)
        assert [run["id"] for run in listed] == [run["id"] for run in reversed(runs)]

    await api.do(runs[1], "cancel", reason="Not needed")
    (cancelled,) = await tools.paginate("search_runs", kind="agent", status="cancelled")
    (stop,) = await tools.paginate("get_run_steps", run_id=cancelled["id"])
    assert (cancelled["id"], stop["reason"]) == (runs[1]["id"], "Not needed")
    (total,) = (await tools.data("get_stats", kind="agent"))["items"]
    assert (total["runs"], total["cancelled"]) == (3, 1)


async def test_the_bridge_reports_a_wrong_key(pair):
    async with over_stdio(pair[0], RUNTALLY_API_KEY="wrong") as tools:
        failed = "Authentication failed: invalid API key"
        assert (await tools.error("get_audit", agent_name="a")).startswith(failed)
        with pytest.raises(MCPError, match=failed):
            await tools.client.list_tools()


async def test_the_bridge_reports_an_unreachable_service(pair):
    async with over_stdio(pair[0], RUNTALLY_URL=f"http://127.0.0.1:{free_port()}") as tools:
        text = await tools.error("invarium_list_test_runs")
        assert text.startswith("Failed to list test runs: No answer from runtally")


def test_the_audit_command_sets_exit_codes_for_ci(cluster, tmp_path):
    environment = {"RUNTALLY_URL": cluster.urls[0], "RUNTALLY_API_KEY": cluster.new_workspace()[1]}

    def audit(*arguments, status=0, stdin=None):
        result = CliRunner(env=environment).invoke(main, ["audit", *map(str, arguments)], stdin)
        assert result.exit_code == status, result.output
        return result

    file = tmp_path / "agent.yaml"
    file.write_text(FLAWED_BLUEPRINT, encoding="utf-16")
    assert "Audit results for 'librarian'" in audit(file, "--min-score", 84).stdout
    assert "84, is under" in audit("--agent", "librarian", "--min-score", 85, status=1).stderr
    assert "100/100" in audit("-", "--dry-run", "--min-score", 100, stdin=GOOD_BLUEPRINT).stdout
    assert json.loads(audit("--agent", "librarian", "--json").stdout)["version"] == 1
    assert "`tools`" in audit("-", "--agent", "a", stdin="{}", status=2).stderr
    assert "Give --agent" in audit("-", stdin="tools: [t]", status=2).stderr
    assert "Did you mean 'librarian'" in audit("--agent", "libarian", status=2).stderr
