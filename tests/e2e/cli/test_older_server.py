"""The commands and the client keep working against a server of the last release."""

import json
import os

import pytest
from click.testing import CliRunner

from runtally import Client
from runtally.cli import main
from tests.compat.release import extract_release, released_replica
from tests.support.replicas import run_in_thread


@pytest.fixture(scope="module")
def older_server(databases, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    extract_release(folder)
    database_url = run_in_thread(databases.empty())
    with released_replica(folder, database_url) as server:
        yield server
    run_in_thread(databases.drop(database_url))


@pytest.fixture
def client(older_server, monkeypatch):
    monkeypatch.setenv("RUNTALLY_URL", older_server.url)
    monkeypatch.setenv("RUNTALLY_API_KEY", older_server.create_workspace()[1])
    with Client() as client:
        yield client


def runtally(*arguments):
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_runs_and_show_need_neither_order_nor_steps(client):
    run = client.create_run("agent")
    assert run.id[:8] in runtally("runs") and run.id[:8] in runtally("watch")
    assert runtally("show", run.id).startswith(f"Run {run.id}")
    assert "steps" not in json.loads(runtally("show", run.id, "--json"))


def test_show_masks_a_credential_that_the_older_server_stored(client):
    token = "ghp_" + "a1B2" * 9
    run = client.create_test_run(
        "agent", [{"name": "t", "status": "failed", "message": f"401 for {token}"}]
    )
    assert token in client.list_results(run.id).items[0].message
    shown = runtally("show", run.id)
    assert "401 for" in shown and token not in shown


def test_fields_of_prices_and_customers_are_sent_only_when_used(client, caplog):
    client.grant_credits(100)
    assert client.create_key("reader", "read").api_key
    runtally("exec", "--", "true")
    queued = client.create_run("agent", customer=None)
    with client.run("agent", parent_run_id=queued.id) as run, run.hold(credits=9) as hold:
        hold.usage(credits=7, tokens=30, provider=None)
    assert hold.granted and run.customer is None and not caplog.records
    assert runtally("usage").split()[-3:] == ["<$0.0001", "30", "1"]
    assert '"agent",7,0,7,30,1' in runtally("usage", "--csv")


def test_the_demo_leaves_out_customers(client):
    runtally("demo", "--api-key", os.environ["RUNTALLY_API_KEY"])
    assert client.list_runs(agent="support-agent").items
