"""`runtally gate` and `runtally compare`: print a verdict, and exit with its code."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.attempts import newest_runs
from runtally.cli.ci_options import (
    EXIT_CODES,
    VerdictOptions,
    build_options,
    current_build,
    open_client,
    output_and_connection_options,
    retries_option,
    verdict_options,
)
from runtally.cli.options import json_option, pass_client
from runtally.cli.summaries import UploadSummary, publish_summary
from runtally.cli.terminal import CliError, echo, echo_json
from runtally.contract.errors import InvalidTransition
from runtally.contract.runs import LIVE_STATUSES, Run
from runtally.contract.verdicts import LISTED_TESTS, Verdict
from runtally.render.verdicts import SHOWN_TESTS, comparison_text

if TYPE_CHECKING:
    from runtally.client.clients import Client


def worst_verdict(verdicts: Iterable[Verdict]) -> Verdict:
    return min(verdicts, key=list(EXIT_CODES).index)


@click.command()
@build_options
@verdict_options
@retries_option
@output_and_connection_options
def gate(
    agent: str,
    name: str | None,
    key: str | None,
    attempt: int | None,
    verdict: VerdictOptions,
    summary_file: Path | None,
    as_json: bool,
    **connection: Any,
) -> None:
    """Finish this build's test runs, and give their verdict.

    Run it in a job after all the shards. Exits with 0 on a pass, 1 on a fail, 3 when the verdict
    is inconclusive, and 2 on an error.
    """
    build = current_build(key=key, attempt=attempt)
    if build.key is None:
        raise CliError("No CI build was detected. Pass the same --key as to the upload.")

    with open_client(**connection) as client:
        runs = newest_runs(client, agent, build.key, build.attempt)
        runs = [_ensure_finished(client, run) for run in runs if not name or run.name == name]
        comparisons = [verdict.compare(client, run, build) for run in runs]
    if not runs:
        named = f" named {name!r}" if name else ""
        raise CliError(
            f"The build {build.key!r} has no test run{named} of {agent!r}. "
            "Check that `runtally test` or `sync` ran in it, with the same agent and key."
        )

    worst = worst_verdict(comparison.verdict for comparison in comparisons)
    summaries = list(map(UploadSummary, runs, comparisons))
    for summary in summaries:
        publish_summary(summary, summary_file)
    if as_json:
        echo_json({"verdict": worst, "runs": [summary.as_json() for summary in summaries]})
    else:
        echo("\n\n".join(summary.as_text() for summary in summaries))
        if len(runs) > 1:
            echo(f"\nVerdict of all {len(runs)} runs: {worst}")
    raise click.exceptions.Exit(EXIT_CODES[worst])


def _ensure_finished(client: "Client", run: Run) -> Run:
    if run.status not in LIVE_STATUSES:
        return run
    with suppress(InvalidTransition):  # something else ended it in the meantime
        return client.finish_run(run.id, "completed")
    return client.get_run(run.id)


@click.command()
@click.argument("run_id", metavar="RUN")
@click.option(
    "--base", metavar="RUN", help="The run to compare with, instead of a branch's newest."
)
@verdict_options
@click.option(
    "--limit",
    type=click.IntRange(0, LISTED_TESTS),
    metavar="N",
    default=SHOWN_TESTS,
    show_default=True,
    help="How many failing tests to print per section.",
)
@json_option
@pass_client
def compare(
    client: "Client",
    run_id: str,
    base: str | None,
    verdict: VerdictOptions,
    limit: int,
    as_json: bool,
) -> None:
    """Compare a test run with its base, and give the verdict.

    RUN is an id, or its first 8 or more characters. The exit codes are those of `runtally gate`.
    """
    comparison = verdict.compare(client, client.get_run(run_id), current_build(), base or None)
    if as_json:
        echo_json(comparison)
    else:
        echo(comparison_text(comparison, limit=limit))
    raise click.exceptions.Exit(EXIT_CODES[comparison.verdict])
