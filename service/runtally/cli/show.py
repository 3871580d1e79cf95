"""`runtally show`."""

from datetime import UTC, datetime
from itertools import islice
from typing import TYPE_CHECKING, Any

import click
import msgspec

from runtally.cli.options import json_option, limit_option, pass_client
from runtally.cli.runs import runs_table
from runtally.cli.terminal import Cell, echo, echo_json, echo_renderable, table
from runtally.contract.errors import NotFound
from runtally.contract.runs import InputStatus, Run
from runtally.contract.steps import Step, StepPage
from runtally.render.metrics import run_table
from runtally.render.runs import failures_text, run_text
from runtally.render.steps import step_detail, step_time
from runtally.render.text import one_line
from runtally.render.verdicts import table_text

if TYPE_CHECKING:
    from runtally.client.clients import Client

MAX_CHILDREN_SHOWN = 20
MAX_PAGE_STEPS = 1_000
STEP_STYLES = {"error": "red", "interrupted": "red", "pending": "yellow"}


@click.command()
@click.argument("run_id", metavar="RUN")
@limit_option("The most failing tests to show.", minimum=0)
@click.option(
    "--steps",
    "max_steps",
    type=click.IntRange(0, 10**9),
    default=50,
    show_default=True,
    metavar="N",
    help="The most steps to show.",
)
@json_option
@pass_client
def show(client: "Client", run_id: str, limit: int, max_steps: int, as_json: bool) -> None:
    """Show a run's details, metrics, steps, child runs and failing tests.

    RUN is the run's id, or its first 8 or more characters.
    """
    run, now = client.get_run(run_id), datetime.now(UTC)
    failing = run.tests.failed + run.tests.errored if run.tests else 0
    results = client.iter_results(run.id, status=("failed", "error"))
    failures = list(islice(results, min(limit, failing)))
    steps = _first_steps(client, run, max_steps)
    if as_json:
        failure_fields = {"failures": failures} if run.tests else {}
        echo_json(msgspec.to_builtins(run) | failure_fields | _step_fields(steps))
        return
    echo(run_text(run, now))
    if metrics := table_text(run_table(run)):
        echo(f"\n{metrics}")
    if failing:
        echo(f"\n{failures_text(failures, failing)}")
    if steps is not None:
        _echo_steps(run, steps)
    children = client.list_runs(parent_run_id=run.id, limit=MAX_CHILDREN_SHOWN)
    if children.items:
        echo("\nChild runs:")
        echo_renderable(runs_table(children.items, now))
    if children.next_cursor:
        echo(f"To list more: runtally runs --parent {run.id[:8]} --limit 1000")
    if run.input_status == InputStatus.PENDING and not run.input_expired:
        echo(f"\nTo answer: runtally answer {run.id[:8]} TEXT")


def _first_steps(client: "Client", run: Run, count: int) -> StepPage | None:
    """Reads up to `count` steps as one page. None if that is 0, or the server predates steps."""
    if not count:
        return None
    try:
        steps = client.list_steps(run.id, limit=min(count, MAX_PAGE_STEPS))
    except NotFound:
        return None
    while steps.next_cursor and (room := count - len(steps.items)):
        page = client.list_steps(run.id, limit=min(room, MAX_PAGE_STEPS), cursor=steps.next_cursor)
        steps.items += page.items
        steps.next_cursor = page.next_cursor
    return steps


def _step_fields(steps: StepPage | None) -> dict[str, Any]:
    if steps is None:
        return {}
    return {
        "steps": steps.items,
        "has_more_steps": steps.next_cursor is not None,
        "dropped_steps": steps.dropped_steps,
    }


def _echo_steps(run: Run, steps: StepPage) -> None:
    if steps.items:
        echo("\nSteps:")
        headings = ["STARTED", "KIND", "NAME", "STATUS", "TIME", "DETAIL"]
        rows = map(_step_row, steps.items)
        echo_renderable(table(headings, rows, right=["TIME"], shrink=["NAME", "DETAIL"]))
    if steps.next_cursor:
        more = max(10 * len(steps.items), MAX_PAGE_STEPS)
        echo(f"Later steps are left out. To show more: runtally show {run.id[:8]} --steps {more}")
    if steps.dropped_steps:
        echo(f"Tool steps over the run's limit, which were not kept: {steps.dropped_steps:,}")


def _step_row(step: Step) -> list[Cell]:
    return [
        f"{step.started_at:%H:%M:%S}",
        step.kind,
        one_line(step.name, 40),
        (step.status, STEP_STYLES.get(step.status, "")),
        step_time(step),
        one_line(step_detail(step), 200),
    ]
