"""`runtally update`."""

from typing import TYPE_CHECKING

import click

from runtally.cli.options import json_option, pairs_option, pass_client
from runtally.cli.terminal import echo, echo_json
from runtally.render.amounts import dollars
from runtally.render.text import one_line

if TYPE_CHECKING:
    from runtally.client.clients import Client


@click.command()
@click.argument("run_id", metavar="RUN")
@click.option(
    "--budget",
    type=click.IntRange(0),
    metavar="CREDITS",
    help="The new budget, in micro-USD, of a live run that has one.",
)
@pairs_option("--annotate", "An annotation to set. May be repeated.")
@click.option(
    "--remove-annotation",
    "removed",
    metavar="KEY",
    multiple=True,
    help="An annotation to remove. May be repeated.",
)
@json_option
@pass_client
def update(
    client: "Client",
    run_id: str,
    budget: int | None,
    annotate: dict[str, str],
    removed: tuple[str, ...],
    as_json: bool,
) -> None:
    """Change a run's budget or annotations.

    RUN is the run's id, or its first 8 or more characters.
    """
    if both := annotate.keys() & removed:
        raise click.UsageError(f"The annotation {min(both)!r} is both set and removed.")
    changes = {**annotate, **dict.fromkeys(removed)}
    if budget is None and not changes:
        raise click.UsageError("Give --budget, --annotate or --remove-annotation.")
    run = client.update_run(client.get_run(run_id).id, budget=budget, annotations=changes or None)
    if as_json:
        echo_json(run)
        return
    if budget is not None:
        echo(f"Run {run.id[:8]} has a budget of {dollars(run.budget)}.")
    if changes:
        pairs = ", ".join(f"{key}={value}" for key, value in (run.annotations or {}).items())
        echo(f"Annotations of run {run.id[:8]}: {one_line(pairs) or 'none'}")
