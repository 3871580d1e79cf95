"""`runtally test`: runs the tests, retries those that fail, and gates on the merged results."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from runtally.cli.ci_options import (
    VerdictOptions,
    build_options,
    metric_options,
    output_and_connection_options,
    upload_options,
    verdict_options,
)
from runtally.cli.summaries import exit_with_verdict
from runtally.cli.uploads import UploadTarget
from runtally.contract.results import ReportFormat

MAX_TRIES = 100


@click.command("test", context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND [ARGUMENT]...")
@click.option(
    "--report",
    "reports",
    metavar="FILE",
    multiple=True,
    required=True,
    help="A report file, folder or glob that the command writes. May be repeated.",
)
@click.option("--rerun", metavar="COMMAND", help="A shell command that runs the failed tests.")
@click.option(
    "--max-tries",
    type=click.IntRange(1, MAX_TRIES),
    metavar="N",
    default=5,
    show_default=True,
    help="How many times a failing test runs in all.",
)
@click.option(
    "--require-service",
    is_flag=True,
    help="Without a key or the service, exit with 2 instead of judging locally.",
)
@build_options
@upload_options
@metric_options
@verdict_options
@output_and_connection_options
def run_tests(
    command: tuple[str, ...],
    reports: tuple[str, ...],
    rerun: str | None,
    max_tries: int,
    require_service: bool,
    report_format: ReportFormat | None,
    verdict: VerdictOptions,
    summary_file: Path | None,
    as_json: bool,
    url: str | None,
    api_key: str | None,
    data_dir: Path,
    **upload_flags: Any,
) -> None:
    """Run tests, retry those that fail, upload one run, and give its verdict.

    Exits with 0 on a pass, 1 on a fail, 3 when the verdict is inconclusive, and 2 on an error.
    Without a key or the service, any test that failed every try is a fail.
    """
    # These load the report readers, which `--help` does not need.
    from runtally.cli.run_tests.judging import connect, judge
    from runtally.cli.run_tests.tries import Runner

    if not command[0]:
        raise click.UsageError("The command is empty.")
    # Detected first, because the tests may change tracked files.
    upload = UploadTarget.from_flags(base_branch=verdict.base_branch, **upload_flags)
    client = connect(url, api_key, data_dir, required=require_service)
    with client or nullcontext():
        runner = Runner(reports, report_format, as_json, upload.metric_options())
        merged = runner.run(command, rerun, max_tries, allow_fewer=verdict.allow_fewer)
        summary = judge(client, upload, merged, verdict, require_service=require_service)
    exit_with_verdict(summary, summary_file, as_json)
