"""`runtally sync`: uploads report files as a test run, and optionally gates on its verdict."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.ci_options import (
    VerdictOptions,
    build_options,
    metric_options,
    open_client,
    output_and_connection_options,
    retries_option,
    upload_options,
    verdict_options,
)
from runtally.cli.progress import upload_progress
from runtally.cli.report_files import find_report_files
from runtally.cli.summaries import UploadSummary, exit_with_verdict, print_summary, publish_summary
from runtally.cli.uploads import UploadTarget
from runtally.contract.results import ReportFormat
from runtally.contract.runs import Run
from runtally.render.verdicts import SHOWN_TESTS

if TYPE_CHECKING:
    from runtally.client.arguments import TestRunOptions


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@build_options
@upload_options
@metric_options
@click.option(
    "--exit-code",
    type=click.IntRange(-(2**31), 2**32 - 1),
    metavar="N",
    help="The test runner's exit code.",
)
@click.option("--gate", "gated", is_flag=True, help="Exit with the code of the run's verdict.")
@verdict_options
@retries_option
@output_and_connection_options
def sync(
    files: tuple[str, ...],
    report_format: ReportFormat | None,
    exit_code: int | None,
    gated: bool,
    verdict: VerdictOptions,
    summary_file: Path | None,
    as_json: bool,
    url: str | None,
    api_key: str | None,
    data_dir: Path,
    retries: int,
    **upload_flags: Any,
) -> None:
    """Upload test reports as a run, or as one shard of a run.

    Each FILE is a file, a folder or a glob. Exits with 0 once they are stored, and 2 on an error.
    With --gate, a failing verdict exits with 1, and an inconclusive one with 3.
    """
    if (verdict.strict or verdict.allow_fewer or verdict.require_green) and not gated:
        raise click.UsageError(
            "--strict, --require-green and --allow-fewer change the verdict: add --gate."
        )
    reports = [(str(path), path.read_bytes()) for path in find_report_files(files)]
    upload = UploadTarget.from_flags(base_branch=verdict.base_branch, **upload_flags)

    with open_client(url, api_key, data_dir, retries) as client:

        def send(options: "TestRunOptions") -> Run:
            options["exit_code"] = exit_code
            with upload_progress() as on_progress:
                return client.import_test_run(
                    upload.agent, reports, format=report_format, on_progress=on_progress, **options
                )

        run = upload.store(client, send)
        if gated:
            summary = UploadSummary(run, verdict.compare(client, run, upload.build))
            exit_with_verdict(summary, summary_file, as_json)
        failing = client.list_results(run.id, status=["failed", "error"], limit=SHOWN_TESTS)

    summary = UploadSummary(run, failures=failing.items)
    if summary_file or not summary.is_open:
        publish_summary(summary, summary_file)
    print_summary(summary, as_json)
