"""The `runs`, `show`, `watch`, `answer`, `cancel`, `usage` and `demo` commands."""

import csv
import json
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner

from runtally import Client
from runtally.cli import main
from runtally.cli.connection_file import write_connection
from runtally.render.runs import attention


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
        assert len(demo.get_usage(group_by="role").items) == 3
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
