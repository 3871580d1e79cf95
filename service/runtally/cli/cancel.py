"""`runtally cancel`."""

from typing import TYPE_CHECKING

import click

from runtally.cli.options import json_option, pass_client
from runtally.cli.terminal import echo, echo_json
from runtally.contract.runs import LIVE_STATUSES

if TYPE_CHECKING:
    from runtally.client.clients import Client


@click.command()
@click.argument("run_id", metavar="RUN")
@click.option("--reason", help="The reason, stored with the run.")
@click.option("--force", is_flag=True, help="End the run now, without waiting for its worker.")
@json_option
@pass_client
def cancel(client: "Client", run_id: str, reason: str | None, force: bool, as_json: bool) -> None:
    """Cancel a run and its descendants.

    RUN is the run's id, or its first 8 or more characters. The worker of a running run gets a stop
    request, and has 30 s to finish. A queued, paused or test run ends immediately.
    """
    run = client.cancel_run(client.get_run(run_id).id, reason=reason, force=force)
    if as_json:
        echo_json(run)
    elif run.status in LIVE_STATUSES:
        echo(f"Asked run {run.id[:8]} to stop. The service ends it in 30 s if its worker has not.")
    else:
        echo(f"Run {run.id[:8]} has ended: {run.status}.")
