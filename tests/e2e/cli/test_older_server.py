"""The commands keep working against a server of the last release."""

import json

from click.testing import CliRunner

from runtally import Client
from runtally.cli import main
from tests.compat.release import extract_release, released_replica
from tests.support.replicas import run_in_thread


def test_runs_and_show_need_neither_order_nor_steps(databases, tmp_path):
    def runtally(*arguments):
        result = CliRunner().invoke(main, [*arguments, "--url", server.url, "--api-key", api_key])
        assert result.exit_code == 0, result.output
        return result.stdout

    extract_release(tmp_path)
    database_url = run_in_thread(databases.empty())
    with released_replica(tmp_path, database_url) as server:
        _, api_key = server.create_workspace()
        with Client(server.url, api_key) as client:
            run = client.create_run("agent")
        assert run.id[:8] in runtally("runs")
        assert runtally("show", run.id).startswith(f"Run {run.id}")
        assert "steps" not in json.loads(runtally("show", run.id, "--json"))
    run_in_thread(databases.drop(database_url))
