"""Gets the verdict from the service or, if there is none to ask, locally."""

import os
from pathlib import Path

from runtally.cli.ci_options import REQUEST_RETRIES, VerdictOptions, open_client
from runtally.cli.progress import upload_progress
from runtally.cli.run_tests.local_verdict import LocalSummary
from runtally.cli.run_tests.merge import MergedTries
from runtally.cli.summaries import Summary, UploadSummary
from runtally.cli.terminal import warn
from runtally.cli.uploads import UploadTarget
from runtally.client.arguments import TestRunOptions
from runtally.client.clients import Client
from runtally.client.errors import NotConfigured
from runtally.contract.errors import Unavailable
from runtally.contract.metric_options import folded
from runtally.contract.results import Result
from runtally.contract.runs import Run
from runtally.report_formats.collector import FAILING_STATUSES, ParsedResult


def connect(
    url: str | None, api_key: str | None, data_dir: Path, *, required: bool
) -> Client | None:
    """Returns None if the key or the URL is missing. An invalid one is an error."""
    try:
        return open_client(url, api_key, data_dir, REQUEST_RETRIES)
    except NotConfigured as error:
        has_url = url or os.environ.get("RUNTALLY_URL")
        if required or (has_url and (api_key or os.environ.get("RUNTALLY_API_KEY"))):
            raise
        _warn_of_local_verdict(error)
        return None


def judge(
    client: Client | None,
    upload: UploadTarget,
    merged: MergedTries,
    verdict: VerdictOptions,
    *,
    require_service: bool,
) -> Summary:
    flaky: list[Result] = [result for result in merged.results if result.flaky]
    if client:
        try:
            run = upload.store(client, lambda options: _send(client, upload, merged, options))
            return UploadSummary(run, verdict.compare(client, run, upload.build), flaky=flaky)
        except Unavailable as error:
            if require_service:
                raise
            _warn_of_local_verdict(error)
    return LocalSummary(upload, merged, flaky)


def _send(
    client: Client, upload: UploadTarget, merged: MergedTries, options: TestRunOptions
) -> Run:
    options["exit_code"], options["cut_short"] = merged.exit_code, merged.cut_short
    # The reports were read here, so the service is told only what it needs for the verdict.
    metrics = upload.metric_options()
    options.pop("pass_mark", None)
    if metrics.pass_marks and merged.exit_code == 0 and any(map(_could_be_retry, merged.results)):
        options["exit_code"] = None  # 0 would make a missed mark the retry of a passing trial
    if metrics.lower_is_better:
        options["lower_is_better"] = metrics.lower_is_better
    if ungated := {*metrics.ungated, *set(map(folded, merged.ungated)) - metrics.tolerances.keys()}:
        options["ungated"] = sorted(ungated)
    with upload_progress():
        return client.create_test_run(upload.agent, merged.results, **options)


def _could_be_retry(result: ParsedResult) -> bool:
    return result.status in FAILING_STATUSES and not result.is_evaluation


def _warn_of_local_verdict(cause: Exception) -> None:
    warn(f"Warning: {cause}\nThe tests are judged locally, without their history.")
