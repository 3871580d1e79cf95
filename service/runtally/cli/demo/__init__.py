"""`runtally demo`."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from runtally.cli.database import run_on_database
from runtally.cli.options import connection_options, json_option
from runtally.cli.terminal import CliError, echo, echo_json
from runtally.client.connection import read_connection
from runtally.contract import limits
from runtally.contract.errors import Forbidden
from runtally.render.runs import SILENT_S

if TYPE_CHECKING:
    from runtally.client.clients import Client

SEED = 7


@click.command()
@json_option
@connection_options
def demo(url: str | None, api_key: str | None, data_dir: Path, as_json: bool) -> None:
    """Fill a workspace with sample runs to explore.

    On the local server, this creates a new workspace. For any other server, pass --url and the
    --api-key of an empty workspace.
    """
    from runtally.client.clients import Client

    url = url or os.environ.get("RUNTALLY_URL")
    new_key = None if api_key else _new_workspace_key(url, data_dir)
    with Client(url, api_key or new_key, data_dir=data_dir) as client:
        workspace = client.get_workspace()
        if client.list_runs(limit=1).items or client.list_agents(limit=1).items:
            raise CliError(
                f"The workspace {workspace.name!r} is not empty, and sample runs cannot be "
                "deleted. Create an empty one with `runtally workspace create demo`."
            )
        asking_id, regression_id = _fill(client)
    dashboard_url = f"{client.url}/dashboard"
    if as_json:
        echo_json(
            {"workspace_id": workspace.id, "api_key": new_key, "dashboard_url": dashboard_url}
        )
        return
    echo(f"Filled the workspace {workspace.name!r} with two weeks of sample runs.\n")
    echo(f"  Dashboard     {dashboard_url}", bold=True)
    echo(f"  Sign in with  {new_key or 'the key that you passed'}\n", bold=True)
    echo("Or explore from the terminal:\n")
    echo(f"  export RUNTALLY_URL={client.url} RUNTALLY_API_KEY={new_key or 'KEY'}")
    echo("  runtally watch")
    echo(f"  runtally show {regression_id[:8]}          # a pull request that breaks two tests")
    echo(f"  runtally answer {asking_id[:8]} yes    # a run that awaits an answer")
    echo("  runtally usage --by agent,role")
    echo(f"\nOne live run sends no heartbeats, and shows as silent after {SILENT_S} s.")


def _new_workspace_key(url: str | None, data_dir: Path) -> str:
    local = read_connection(data_dir)
    if local is None and not url:
        raise CliError(f"No local server has run in {data_dir}. Start one with `runtally serve`.")
    if not os.environ.get("RUNTALLY_DATABASE_URL") and (
        local is None or (url and url.rstrip("/") != local.url)
    ):
        raise CliError(
            f"{url} is not the local server. Create a workspace there with `runtally workspace "
            "create demo`, and pass its key with --api-key."
        )
    from runtally.features.workspaces.operator import create_workspace

    return run_on_database(data_dir, lambda service: create_workspace(service, "demo"))[1]


def _fill(client: "Client") -> tuple[str, str]:
    """Uploads the sample data. Returns the ids of the paused run and the regressed test run."""
    from runtally.cli.demo.builds import overrule_the_gate, upload_builds
    from runtally.cli.demo.finished_runs import finished_runs
    from runtally.cli.demo.incidents import add_incidents
    from runtally.cli.demo.live_runs import live_runs
    from runtally.cli.demo.sample_agents import BLUEPRINT, CUSTOMERS, SUPPORT
    from runtally.cli.demo.settings import add_settings

    now, rng = datetime.now(UTC), Random(SEED)
    client.upload_blueprint(SUPPORT.name, BLUEPRINT)
    commands = [*finished_runs(now, rng), *live_runs(now, rng)]
    # The first release has no steps, customers, retries, marks, alerts or webhooks.
    is_first_release = client.get_usage().through_ledger_seq is None
    if is_first_release:
        commands = [command for command in commands if command["op"] != "steps"]
    else:
        customers = cycle(CUSTOMERS)
        for command in commands:
            if (body := command.get("body")) and body.get("agent") == SUPPORT.name:
                command["body"] = {**body, "customer": next(customers)}
    for start in range(0, len(commands), limits.BATCH_COMMANDS):
        for result in client.batch(commands[start : start + limits.BATCH_COMMANDS]):
            if result.problem is not None:
                raise CliError(f"The demo is incomplete. {result.problem.detail}")
    regression = upload_builds(client, now, rng)
    if not is_first_release:
        overrule_the_gate(client, now, rng)
        add_incidents(client, now, rng)
        with suppress(Forbidden):  # a write key gets all the rest
            add_settings(client)
    asking_id = next(command["run_id"] for command in commands if command["op"] == "pause")
    return asking_id, regression.id
