"""`runtally sync`: uploads report files as a test run, and optionally gates on its verdict."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.attempts import job_metadata, upload_in_attempt
from runtally.cli.ci_detection import CiBuild
from runtally.cli.ci_options import (
    EXIT_CODES,
    build_options,
    current_build,
    open_client,
    output_and_connection_options,
    verdict_options,
)
from runtally.cli.progress import upload_progress
from runtally.cli.report_files import find_report_files
from runtally.cli.summaries import RunSummary, publish_summary
from runtally.cli.terminal import CliError, echo, echo_json, warn
from runtally.contract.errors import IdempotencyConflict, InvalidTransition
from runtally.contract.results import ReportFormat
from runtally.contract.runs import LIVE_STATUSES, Run
from runtally.render.text import one_line
from runtally.render.verdicts import SHOWN_TESTS

if TYPE_CHECKING:
    from runtally.client.clients import Client


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@build_options
@click.option("--variant", metavar="TEXT", help="What the tests ran on: an OS, a browser, a model.")
@click.option("--shard", metavar="LABEL", help="Which shard of the suite this is.")
@click.option("--shards", type=click.IntRange(1), metavar="N", help="The total number of shards.")
@click.option("--commit", metavar="SHA", help="The commit.  [default: the CI's, else git's]")
@click.option("--branch", metavar="BRANCH", help="The branch.  [default: the CI's, else git's]")
@click.option("--pull-request", metavar="ID", help="The pull request.  [default: the CI's]")
@click.option(
    "--format",
    "report_format",
    type=click.Choice(ReportFormat, case_sensitive=False),
    help="The files' format.  [default: detected]",
)
@click.option("--gate", "gated", is_flag=True, help="Exit with the code of the run's verdict.")
@verdict_options
@output_and_connection_options
def sync(
    files: tuple[str, ...],
    agent: str,
    name: str | None,
    variant: str | None,
    report_format: ReportFormat | None,
    gated: bool,
    strict: bool,
    allow_fewer: bool,
    summary_file: Path | None,
    as_json: bool,
    url: str | None,
    api_key: str | None,
    data_dir: Path,
    retries: int,
    **build_flags: Any,
) -> None:
    """Upload test reports as a run, or as one shard of a run.

    Each FILE is a file, a folder or a glob. Exits with 0 once they are stored, and 2 on an error.
    With --gate, a failing verdict exits with 1, and an inconclusive one with 3.
    """
    if (strict or allow_fewer) and not gated:
        raise click.UsageError("--strict and --allow-fewer change the verdict: add --gate.")
    reports = [(str(path), path.read_bytes()) for path in find_report_files(files)]
    build = current_build(**build_flags)
    if build.commit and not (build.branch or build.pull_request):
        warn("Warning: with no branch, this run joins the history of every branch. Pass --branch.")

    with open_client(url, api_key, data_dir, retries) as client:
        run = _upload(client, agent, name or None, variant or None, build, reports, report_format)
        for warning in run.warnings or ():
            warn(f"Warning: {one_line(warning)}")
        if gated:
            comparison = client.compare_run(
                run.id, base_branch=build.base_branch, strict=strict, allow_fewer=allow_fewer
            )
            summary = RunSummary(run, comparison)
        else:
            failing = client.list_results(run.id, status=["failed", "error"], limit=SHOWN_TESTS)
            summary = RunSummary(run, failures=failing.items)

    is_open = run.status in LIVE_STATUSES
    if gated or summary_file or not is_open:
        publish_summary(summary, summary_file)
    if as_json:
        echo_json(summary.as_json())
    else:
        echo(summary.as_text())
    if gated and is_open:
        warn("The run is still open. For a verdict on all shards, run `runtally gate` after them.")
    if summary.comparison:
        raise click.exceptions.Exit(EXIT_CODES[summary.comparison.verdict])


def _upload(
    client: "Client",
    agent: str,
    name: str | None,
    variant: str | None,
    build: CiBuild,
    reports: list[tuple[str, bytes]],
    report_format: ReportFormat | None,
) -> Run:
    def upload(attempt: int) -> Run:
        with upload_progress() as on_progress:
            return client.import_test_run(
                agent,
                reports,
                format=report_format,
                on_progress=on_progress,
                name=name,
                source="ci" if build.ci or os.environ.get("CI") else "cli",
                key=build.key,
                attempt=attempt,
                variant=variant,
                shard=build.shard,
                shards=build.shards,
                commit=build.commit,
                branch=build.branch,
                pull_request=build.pull_request,
                metadata=job_metadata(build),
            )

    try:
        return upload_in_attempt(client, agent, name, build, upload)
    except (IdempotencyConflict, InvalidTransition) as error:
        raise CliError(
            f"{error}\nFor another suite in this build, pass --name. For parts of one suite, pass "
            "--shards and a distinct --shard or --variant. For a re-run, pass --attempt."
        ) from error
