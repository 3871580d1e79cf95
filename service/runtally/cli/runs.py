"""`runtally runs`."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.options import (
    TimeParam,
    agent_filter_option,
    comma_separated,
    customer_option,
    json_option,
    kind_option,
    limit_option,
    pairs_option,
    pass_client,
)
from runtally.cli.terminal import Cell, echo_json, echo_renderable, table, warn
from runtally.contract.run_queries import Order
from runtally.contract.runs import InputStatus, Origin, Run, RunStatus, Source
from runtally.render.amounts import dollars
from runtally.render.runs import activity, attention, elapsed
from runtally.render.text import one_line

if TYPE_CHECKING:
    from rich.table import Table

    from runtally.client.clients import Client

STATUS_STYLES = {
    RunStatus.QUEUED: "dim",
    RunStatus.RUNNING: "cyan",
    RunStatus.AWAITING_INPUT: "yellow",
    RunStatus.COMPLETED: "green",
    RunStatus.ERROR: "red",
    RunStatus.CANCELLED: "dim",
}


@click.command()
@agent_filter_option
@customer_option
@click.option(
    "--status",
    metavar="STATUS",
    multiple=True,
    callback=comma_separated,
    help=f"Only these statuses, comma-separated: {', '.join(RunStatus)}.",
)
@kind_option
@click.option("--name", help="Only runs with this name.")
@click.option("--origin", help=f"Only runs with this trigger: {', '.join(Origin)}.")
@click.option("--source", help=f"Only runs sent from this source: {', '.join(Source)}.")
@click.option(
    "--session", "session_id", metavar="ID", help="Only runs in this session (conversation)."
)
@click.option("--parent", metavar="RUN", help="Only the direct children of this run.")
@click.option("--cause", help="Only runs that ended with this cause, such as heartbeat_lost.")
@click.option("--worker", help="Only runs assigned to this worker.")
@click.option("--key", help="Only test runs with this build id.")
@click.option("--branch", help="Only test runs on this branch.")
@click.option("--commit", help="Only test runs of this commit.")
@click.option("--failing", is_flag=True, help="Only test runs with failures.")
@click.option("--asking", is_flag=True, help="Only runs with an unanswered question.")
@click.option(
    "--since",
    "started_after",
    type=TimeParam(),
    help="Only runs started since this time: 2026-03-01, 2026-03-01T09:30 (UTC), 2h or 7d.",
)
@click.option(
    "--until", "started_before", type=TimeParam(), help="Only runs started before this time."
)
@pairs_option("--metadata", "Only runs with this metadata. May be repeated.")
@pairs_option("--annotation", "Only runs with this annotation. May be repeated.")
@click.option(
    "--order",
    type=click.Choice(["newest", "oldest"], case_sensitive=False),
    default="newest",
    show_default=True,
    help="Which runs come first.",
)
@limit_option("The most runs to list.")
@json_option
@pass_client
def runs(
    client: "Client",
    parent: str | None,
    failing: bool,
    asking: bool,
    order: str,
    limit: int,
    as_json: bool,
    **filters: Any,
) -> None:
    """List agent runs and test runs, by default newest first."""
    filters["parent_run_id"] = parent and client.get_run(parent).id
    filters["has_failures"] = failing or None
    filters["input_status"] = InputStatus.PENDING if asking else None
    # An older server rejects `order`, so the default is not sent.
    ordering: dict[str, Any] = {} if order == Order.NEWEST else {"order": order}
    found = list(islice(client.iter_runs(**filters, **ordering), limit + 1))
    if as_json:
        echo_json(found[:limit])
    elif found:
        echo_renderable(runs_table(found[:limit], datetime.now(UTC)))
        if len(found) > limit:
            warn(f"Showing the {order} {limit} runs. Raise --limit for more.")
    elif any(filters.values()):
        warn("No run matches.")
    else:
        warn("No runs yet. To record one: runtally exec -- echo hello")


def runs_table(listed: Sequence[Run], now: datetime) -> "Table":
    return table(
        ["ID", "AGENT", "NAME", "STATUS", "STARTED", "TIME", "COST", "DETAIL"],
        (_row(run, now) for run in listed),
        right=["TIME", "COST"],
        shrink=["AGENT", "NAME", "DETAIL"],
        wide_only=["NAME", "STARTED"],
    )


def _row(run: Run, now: datetime) -> list[Cell]:
    failed = run.status is RunStatus.ERROR or (run.tests and run.tests.failed + run.tests.errored)
    return [
        run.id[:8],
        one_line(run.agent_name, 40),
        one_line(run.name or ("tests" if run.tests else ""), 40),
        (run.status, STATUS_STYLES[run.status]),
        f"{run.started_at:%m-%d %H:%M}",
        elapsed(run, now),
        dollars(run.credits),
        (
            one_line(activity(run, now), 100),
            "yellow" if attention(run, now) else "red" if failed else "",
        ),
    ]
