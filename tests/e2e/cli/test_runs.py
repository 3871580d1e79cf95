"""The commands that list, show, change and sum up runs, and `demo`."""

import csv
import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from runtally import Client
from runtally.cli import main, terminal
from runtally.cli.connection_file import write_connection
from runtally.contract import limits
from runtally.render.runs import attention
from tests.support.clients import eventually
from tests.support.steps import tool_steps


def runtally(*arguments, exit_code=0, input=None):
    result = CliRunner().invoke(main, arguments, input=input)
    assert result.exit_code == exit_code, result.output
    return result.stderr if exit_code else result.stdout


def test_runs_are_filtered(client):
    old = client.create_run("a", started_at=datetime.now(UTC) - timedelta(days=2))
    child = client.create_run("b", status="running", parent_run_id=old.id, metadata={"k": "v=1"})
    client.pause_run(child.id, "Why?")
    tests = client.create_test_run("a", [{"name": "t", "status": "failed"}], branch="main")

    def listed(*filters):
        return [run["id"] for run in json.loads(runtally("runs", "--json", *filters))]

    assert listed() == [tests.id, child.id, old.id]
    assert listed("-n", "1") == listed("--failing") == listed("--branch", "main") == [tests.id]
    assert listed("--asking") == listed("--parent", old.id[:8]) == [child.id]
    assert listed("--metadata", "k=v=1") == listed("--kind", "agent", "--since", "1d") == [child.id]
    assert listed("--agent", "A", "--status", "Queued,running") == [old.id]
    assert listed("--order", "Oldest", "-n", "2") == [old.id, child.id]
    client.update_run(old.id, annotations={"vote": "down"})
    assert listed("--annotation", "vote=down") == listed("--annotation", "vote:down") == [old.id]
    assert [line[:8] for line in runtally("runs").splitlines()[1:]] == [id_[:8] for id_ in listed()]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["runs", "--status", "done"], "done"),
        (["runs", "--since", "yesterday"], "2026-03-01"),
        (["runs", "--metadata", "team"], "KEY=VALUE"),
        (["runs", "--api-key", "wrong"], "key"),
        (["show", "0123abcd"], "0123abcd"),
        (["show", ""], "empty"),
        (["usage", "--by", "colour"], "colour"),
        (["usage", "--csv", "--json"], "Choose"),
        (["usage", "--through-ledger-seq", "0", "--since", "1d"], "--until"),
        (["usage", "--through-ledger-seq", "9", "--since", "1d", "--until", "0s"], "ledger"),
        (["runs", "--customer", "a/b"], "customer"),
        (["stats", "--by", "colour"], "colour"),
        (["stats", "--agent", "nobody"], "nobody"),
        (["update", "0123abcd"], "Give --budget"),
        (["update", "0123abcd", "--annotate", "a=1", "--remove-annotation", "a"], "both"),
    ],
)
def test_bad_input_gets_a_message_and_exit_code_2(client, arguments, message):
    printed = runtally(*arguments, exit_code=2)
    assert message in printed and "Traceback" not in printed


def test_show_escapes_the_names_and_messages_of_failures(client):
    failing = [{"name": f"t{n}\x9b2J", "status": "failed", "message": "[red]\x07"} for n in "123"]
    run = client.create_test_run("[b]a", [{"name": "fine", "status": "passed"}, *failing])
    shown = runtally("show", run.id[:8], "--limit", "2")
    assert "1/4 (25%) passed, 3 failed" in shown and "[b]a" in shown
    assert "FAILED t2\\x9b2J\n    [red]\\x07\n\n... and 1 more." in shown
    as_json = json.loads(runtally("show", run.id, "--json"))
    assert [each["name"] for each in as_json["failures"]] == [each["name"] for each in failing]


def test_show_lists_steps_and_says_what_it_leaves_out(client):
    run = client.create_run("agent", status="running")
    client.report_steps(run.id, tool_steps(1, status="error", error="No\nsuch\x1b[2J [b]file"))
    client.report_usage(run.id, "executor", credits=1_250_000, tokens=1_000, model="big")
    client.pause_run(run.id, "How many?", id="q")
    client.answer_run(run.id, {"n": 3}, id="q", answered_by="Kim")
    client.cancel_run(run.id, reason="Not needed")

    _, tool, model, question, stop = runtally("show", run.id).split("Steps:\n")[1].splitlines()
    assert tool.split()[1:] == ["tool", "t0", "error", "1.0s", "No", "such\\x1b[2J", "[b]file"]
    assert " big " in model and model.endswith("executor, 1,000 tokens, $1.2500")
    assert question.endswith('How many?, answer {"n":3}, by Kim')
    assert "Not needed, by the key " in stop
    first_two = runtally("show", run.id, "--steps", "2")
    assert " big " in first_two and "Later steps are left out" in first_two
    assert "Steps:" not in runtally("show", run.id, "--steps", "0")


def test_show_pages_through_many_steps_and_counts_those_dropped(client):
    run = client.create_run("agent", status="running")
    steps = tool_steps(limits.RUN_TOOL_STEPS + 2)
    for first in range(0, len(steps), limits.REQUEST_STEPS):
        client.report_steps(run.id, steps[first : first + limits.REQUEST_STEPS])
    shown = json.loads(runtally("show", run.id, "--json", "--steps", "1500"))
    assert [step["name"] for step in shown["steps"]] == [f"t{n}" for n in range(1_500)]
    assert (shown["has_more_steps"], shown["dropped_steps"]) == (True, 2)
    assert runtally("show", run.id).endswith("which were not kept: 2\n")


def test_show_links_attempts_and_gives_limits_and_the_trees_cost(client):
    options = {"max_attempts": 3, "retry_delay_s": 600, "max_duration_s": 90}
    first = client.create_run("agent", status="running", **options)
    child = client.create_run("agent", status="running", parent_run_id=first.id)
    client.report_usage(child.id, "executor", credits=500_000)
    failed = client.finish_run(first.id, "error", error={"class": "busy", "retryable": True})

    def fields(run_id):
        lines = runtally("show", run_id).partition("\n\n")[0].splitlines()[1:]
        return dict(re.split(r"  +", line, maxsplit=1) for line in lines)

    before, after = fields(first.id), fields(failed.next_attempt_run_id)
    assert (before["Attempt"], before["Next attempt"]) == ("1 of 3", failed.next_attempt_run_id)
    assert before["Dashboard"].endswith(f"/dashboard/runs/{first.id}")
    assert (after["Attempt"], after["Previous attempt"]) == ("2 of 3", first.id)
    assert before["Tree cost"].startswith("$0.5000") and "Tree cost" not in after
    assert after["Limits"].endswith("max duration 90s, retry delay 600s") and after["Available"]
    assert "attempt 2 in 9m5" in runtally("runs")


def test_update_changes_the_budget_and_annotations(client):
    run = client.create_run("agent", budget=10)
    update = ("update", run.id[:8])
    printed = runtally(*update, "--budget", "2000000", "--annotate", "a=1", "--annotate", "b=\x07")
    assert "$2.0000" in printed and "a=1, b=\\x07" in printed
    updated = json.loads(runtally(*update, "--remove-annotation", "b", "--json"))
    assert (updated["budget"], updated["annotations"]) == (2_000_000, {"a": "1"})
    assert re.search(r"^Annotations +a=1$", runtally("show", run.id), re.M)


def test_stats_are_printed_as_a_table_or_as_json(client, monkeypatch):
    assert runtally("stats") == runtally("stats", "--by", "") == ""
    for status in ("completed", "completed", "completed", "error"):
        run = client.create_run(
            "[b]a", status="running", started_at=datetime(2026, 3, 1, 9, 30, tzinfo=UTC)
        )
        client.report_usage(run.id, "executor", credits=250_000)
        client.finish_run(run.id, status)
    march = ("stats", "--from", "2026-03-01", "--to", "2026-04-01", "--group-by", "Hour,agent,name")
    headings, row = (re.split(r"  +", line) for line in runtally(*march).splitlines())
    cells = dict(zip(headings, row, strict=True))
    assert row[:8] == ["2026-03-01 09:00", "[b]a", "-", "4", "3", "1", "0", "25.0%"]
    assert (cells["WAIT P95"], cells["COST"]) == ("-", "$1.0000")
    assert json.loads(runtally(*march, "--json"))["items"][0]["error_rate"] == 0.25
    assert json.loads(runtally(*march, "--json", "--kind", "test"))["items"] == []
    monkeypatch.setattr(terminal, "PIPE_WIDTH", 100)
    narrow = runtally(*march)
    assert "2026-03-01 09:00  [b]a" in narrow and "CANCELLED" not in narrow


def test_answer_and_cancel(client):
    run = client.create_run("agent", status="running")
    assert "no question" in runtally("answer", run.id[:8], "yes", exit_code=2)
    client.pause_run(run.id, "How many?", id="q1")
    assert "How many?" in runtally("show", run.id[:8])
    runtally("answer", run.id[:8], "yes", "--question", "q0", exit_code=2)
    assert "not JSON" in runtally("answer", run.id[:8], "{", "--parse-json", exit_code=2)
    runtally("answer", run.id[:8], "--parse-json", "--by", "on call", input="[3]\n")
    answered = client.get_run(run.id)
    assert (answered.answer, answered.answered_by) == ([3], "on call")
    client.resume_run(run.id, id="q1", worker="w")
    assert "Asked" in runtally("cancel", run.id[:8])
    assert "has ended: cancelled" in runtally("cancel", run.id[:8], "--force")


def test_usage_agrees_across_table_json_and_csv(client):
    run = client.create_run("agent", status="running", metadata={"Team": "=1+1"})
    client.report_usage(run.id, "executor", credits=1_250_000, tokens=1_000)
    client.report_usage(run.id, "advisor", credits=500_000, tokens=200)
    grouped = ("usage", "--by", "role,metadata.Team", "--since", "1h")
    *_, last_role, total = runtally(*grouped).splitlines()
    assert last_role.split()[1] == "=1+1"
    assert total.split() == ["Total", "$1.7500", "$0.0000", "$1.7500", "1,200", "2"]
    items = json.loads(runtally(*grouped, "--json"))["items"]
    rows = list(csv.DictReader(runtally(*grouped, "--csv").splitlines()))
    assert [int(row["credits"]) for row in rows] == [item["credits"] for item in items]
    assert not rows[0]["metadata.Team"].startswith("=")


def test_usage_shows_token_sums_and_unpriced_calls(client):
    run = client.create_run("agent", status="running")
    counts = {"input_tokens": 2_000, "output_tokens": 30, "cached_tokens": 500}
    client.report_usage(run.id, model="no-such-model", **counts)
    result = CliRunner().invoke(main, ["usage", "--by", "model"])
    cells = dict(zip(*map(str.split, result.stdout.splitlines()), strict=True))
    assert list(cells.items())[4:] == [
        *[("TOKENS", "2,030"), ("INPUT", "2,000"), ("OUTPUT", "30"), ("CACHED", "500")],
        *[("CALLS", "1"), ("UNPRICED", "1")],
    ]
    assert "no known price, charged as $0: 1." in result.stderr


def test_usage_closes_a_period_and_finds_its_late_charges(client):
    def charge(agent, customer, credits):
        run = client.create_run(agent, status="running", customer=customer)
        client.report_usage(run.id, credits=credits, occurred_at=datetime(2026, 3, 9, tzinfo=UTC))

    def credits(*options):
        rows = csv.DictReader(runtally(*march, "--csv", *options).lstrip("\ufeff").splitlines())
        return {row["customer"]: int(row["credits"]) for row in rows}

    march = ("usage", "--from", "2026-03-01", "--to", "2026-04-01", "--by", "customer")
    charge("a", "acme", 1)
    charge("b", "globex", 20)
    for layout in ((), ("--csv",)):
        assert "through ledger seq 2\n" in CliRunner().invoke(main, [*march, *layout]).stderr
    assert json.loads(runtally(*march, "--json"))["through_ledger_seq"] == 2
    charge("a", "acme", 300)
    assert credits("--through-ledger-seq", "2") == {"acme": 1, "globex": 20}
    assert credits("--after-ledger-seq", "2") == {"acme": 300}
    assert credits("--customer", "acme") == credits("--agent", "a") == {"acme": 301}


def test_commands_filter_by_customer_and_show_an_erasure(client):
    customer = "[b]acme\x1b"
    client.create_run("other")
    runtally("exec", "--customer", customer, "--name", "private", "--", "false", exit_code=1)
    [run] = json.loads(runtally("runs", "--customer", customer, "--json"))
    watched = runtally("watch", "--customer", customer)
    assert run["id"][:8] in watched and "other" not in watched
    _, row = runtally("stats", "--customer", customer, "--by", "customer").splitlines()
    assert row.split()[:2] == ["[b]acme\\x1b", "1"]
    assert "Erased" not in runtally("show", run["id"])
    client.erase_customer(customer)
    eventually(lambda: client.get_run(run["id"]).erased_at)
    shown = runtally("show", run["id"])
    assert re.search(r"^Customer +\[b\]acme\\x1b$", shown, re.M)
    assert re.search(r"^Erased +20", shown, re.M)
    assert "private" not in shown and "None" not in shown


def test_an_erased_void_run_is_shown_without_its_reason(client):
    run = client.create_test_run("agent", [{"name": "t", "status": "passed"}])
    client.void_run(run.id, reason="private")
    client.erase_run(run.id)
    eventually(lambda: client.get_run(run.id).erased_at)
    assert "void: [erased]" in runtally("runs")
    assert re.search(r"^Void +\[erased\] \(", runtally("show", run.id), re.M)


def test_the_demo_creates_and_fills_a_new_workspace(
    client, cluster, api_key, tmp_path, monkeypatch
):
    write_connection(tmp_path, client.url, api_key)
    monkeypatch.delenv("RUNTALLY_URL")
    monkeypatch.setenv("RUNTALLY_DATABASE_URL", cluster.database_url)
    created = json.loads(runtally("demo", "--json", "--data-dir", str(tmp_path)))
    assert created["dashboard_url"] == f"{client.url}/dashboard"
    assert client.list_runs().items == []

    with Client(client.url, created["api_key"]) as demo:
        soon = datetime.now(UTC) + timedelta(minutes=1)
        live = demo.iter_runs(status=["running", "awaiting_input"])
        assert {attention(run, soon).split()[0] for run in live} == {
            "asks:",
            "silent",
            "crawl_site",
        }
        assert len(demo.get_usage(group_by="day").items) >= 14
        by_role = {item["role"]: item for item in demo.get_usage(group_by="role").items}
        assert by_role.keys() == {"executor", "advisor", "reviewer", None}
        assert len(demo.list_customers().items) == 3
        comparison = demo.compare_run(demo.list_test_runs().items[0].id)
        assert (comparison.counts.newly_failing, comparison.counts.excused) == (2, 1)
        assert demo.get_audit("support-agent").findings

    connection = ("--url", client.url, "--api-key", created["api_key"])
    assert "asks: " in runtally("watch", *connection).splitlines()[3]
    assert "not empty" in runtally("demo", *connection, exit_code=2)


def test_the_demo_needs_a_key_for_a_remote_server(client, tmp_path, monkeypatch):
    monkeypatch.delenv("RUNTALLY_DATABASE_URL", raising=False)
    assert "--api-key" in runtally("demo", "--data-dir", str(tmp_path), exit_code=2)
    assert list(tmp_path.iterdir()) == []
