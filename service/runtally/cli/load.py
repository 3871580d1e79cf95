"""`runtally load`."""

import math
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.options import comma_separated, data_dir_option, json_option
from runtally.cli.terminal import CliError, echo, echo_json, echo_table, warn
from runtally.client.connection import find_connection
from runtally.contract.errors import RuntallyError
from runtally.load.plan import AGENT_PREFIX, JobKind, LoadPlan
from runtally.load.thresholds import Threshold, with_default_threshold

if TYPE_CHECKING:
    from runtally.load.baseline import Baseline
    from runtally.load.consistency import ConsistencyResult
    from runtally.load.coordinator import Measurements, TimelinePoint
    from runtally.load.report import LoadReport

DEFAULT_CONCURRENCY = 32
DEFAULT_CONCURRENCY_WITH_RATE = 1_000
LOG_EVERY_S = 5
CHECK_TIMEOUT_S = 15
CHECK_RETRIES = 5
EXIT_FAILED, EXIT_UNCHECKED, EXIT_INTERRUPTED = 1, 2, 130


class NumberRange(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):  # NaN passes every range check
            self.fail(f"{value!r} is not a number.", param, ctx)
        return number


def _int_option(flag: str, default: int | None, maximum: int, help: str) -> Callable[[Any], Any]:
    allowed = click.IntRange(1, maximum)
    return click.option(
        flag, type=allowed, default=default, show_default=True, metavar="N", help=help
    )


def _seconds_option(flag: str, default: float, minimum: float, help: str) -> Callable[[Any], Any]:
    name = f"{flag.removeprefix('--').replace('-', '_')}_s"
    allowed = NumberRange(minimum, 86_400)
    return click.option(
        flag, name, type=allowed, default=default, show_default=True, metavar="SECONDS", help=help
    )


def _parse_mix(_ctx: click.Context, _param: click.Parameter, text: str) -> dict[JobKind, int]:
    mix = {}
    for part in text.replace(" ", "").split(","):
        if not (match := re.fullmatch(rf"({'|'.join(JobKind)})(?:=([0-9]{{1,6}}))?", part)):
            raise click.BadParameter(f"{part!r} is not agent=N, sync=N, walk=N or queue=N.")
        mix[JobKind(match[1])] = int(match[2] or 1)
    if not any(mix.values()):
        raise click.BadParameter("Give at least one kind of job a weight above 0.")
    return mix


def _parse_thresholds(
    _ctx: click.Context, _param: click.Parameter, texts: list[str]
) -> list[Threshold]:
    try:
        return with_default_threshold([Threshold.parse(text) for text in texts])
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.option(
    "--mix",
    default="agent=8,sync=1,walk=1",
    metavar="KIND=N,...",
    show_default=True,
    callback=_parse_mix,
    help="The relative weight of each kind of job.",
)
@click.option(
    "--rate",
    type=NumberRange(0.001, 1e6),
    metavar="N",
    help="Start N jobs per second, however slow the service is.  [default: start a job when "
    "another ends]",
)
@_int_option(
    "--concurrency", None, 100_000, "The most jobs at once.  [default: 32, or 1,000 with --rate]"
)
@_seconds_option("--duration", 30, 0.1, "Stop starting jobs after this long.")
@_int_option("--count", 200_000, 10_000_000, "Stop after starting this many jobs.")
@_int_option("--processes", 1, 256, "Processes that generate the load.")
@click.option(
    "--seed",
    type=click.IntRange(0, 2**63 - 1),
    default=0,
    show_default=True,
    metavar="N",
    help="The random seed that determines the jobs.",
)
@_int_option("--agents", 4, 1_000, "Agents to spread the runs over.")
@_int_option("--steps", 3, 1_000, "Average steps per run. A step is a heartbeat and a charge.")
@_seconds_option("--think", 0, 0, "The pause before each step, answer and next page.")
@_int_option("--results", 100, 100_000, "Test results per upload.")
@_int_option("--pages", 5, 100_000, "The most pages that a walk job reads.")
@_seconds_option("--timeout", 10, 0.01, "The timeout of each attempt at a request.")
@_seconds_option("--retry-for", 30, 0, "How long to retry a failed request. 0 turns retries off.")
@_seconds_option("--heartbeat-timeout", 60, 1, "The heartbeat timeout of the generated runs.")
@click.option(
    "--threshold",
    "thresholds",
    metavar="CONDITION",
    multiple=True,
    callback=_parse_thresholds,
    help="Exit with 1 unless this holds, such as 'p99<250' (ms), 'sync.p50<40', 'rate>1000' or "
    "'failed<1%'. May be repeated.  [default: failed<=0]",
)
@click.option(
    "--html",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Also write the results, with plots, to this HTML file.",
)
@json_option
@click.option(
    "--yes", is_flag=True, help="Skip the confirmation for a prepaid or shared workspace."
)
@click.option(
    "--url",
    "urls",
    metavar="URL",
    multiple=True,
    callback=comma_separated,
    help="The service's URL. Repeat it for each replica.  [env: RUNTALLY_URL]",
)
@click.option("--api-key", metavar="KEY", help="The API key.  [env: RUNTALLY_API_KEY]")
@data_dir_option
def load(
    urls: list[str],
    api_key: str | None,
    data_dir: Path,
    thresholds: list[Threshold],
    html: Path | None,
    as_json: bool,
    yes: bool,
    concurrency: int | None,
    **options: Any,
) -> None:
    """Load-test a deployment and check what it stored.

    The load consists of jobs of four kinds: "agent" sends one run from start to finish, "sync"
    uploads a build's test results, "walk" paginates through a run listing, and "queue" queues a
    run, then claims and retries runs as a worker does. The runs and charges are permanent, so use
    a dedicated workspace.

    Exits with 1 if a threshold is missed or the stored data is inconsistent, and with 2 on any
    other error.
    """
    from runtally.client.clients import Client
    from runtally.load import report_html
    from runtally.load.baseline import read_baseline
    from runtally.load.coordinator import run_load
    from runtally.load.report import build_report

    connections = [find_connection(url, api_key, data_dir) for url in urls or [""]]
    api_key = connections[0].api_key
    default_concurrency = DEFAULT_CONCURRENCY_WITH_RATE if options["rate"] else DEFAULT_CONCURRENCY
    plan = LoadPlan(
        urls=tuple(dict.fromkeys(connection.url for connection in connections)),
        concurrency=concurrency or default_concurrency,
        **options,
    )
    _validate(plan, html)
    for url in plan.urls:  # report a wrong URL or key now, before the load starts
        with Client(url, api_key) as client:
            client.get_workspace()
    with Client(plan.urls[0], api_key) as client:
        baseline = read_baseline(client, plan)
    _confirm_workspace(plan, baseline, ask=not yes and sys.stdin.isatty())

    measurements = run_load(plan, api_key, _show_progress)
    check = _check(plan, api_key, baseline, measurements)
    report = build_report(plan, baseline.workspace.id, measurements, thresholds, check)
    if as_json:
        echo_json(report)
    else:
        _print_report(report)
    if html:
        html.write_text(report_html.render(report), encoding="utf-8")
        warn(f"Wrote {html}")
    if not report.passed:
        sys.exit(EXIT_FAILED if report.check else EXIT_UNCHECKED)
    sys.exit(EXIT_INTERRUPTED if report.interrupted else 0)


def _validate(plan: LoadPlan, html: Path | None) -> None:
    from runtally.load.worker import raise_open_file_limit

    if plan.processes > plan.concurrency:
        raise CliError("Each process needs at least one job: raise --concurrency to --processes.")
    if plan.think_s >= plan.heartbeat_timeout_s:
        raise CliError("Every run would time out: set --think below --heartbeat-timeout.")
    if not raise_open_file_limit(plan):
        raise CliError(
            "The open-file limit is too low for that many connections. "
            "Raise `ulimit -n` or --processes, or lower --concurrency."
        )
    if html:
        html.touch()  # an unwritable path fails now, not after the load


def _confirm_workspace(plan: LoadPlan, baseline: "Baseline", ask: bool) -> None:
    workspace = baseline.workspace
    warn(f"Load-testing the workspace {workspace.name!r} at {', '.join(plan.urls)}.")
    if plan.writes:
        warn(f"This writes permanent runs and charges, under agents named {AGENT_PREFIX}*.")
    risks = []
    if baseline.other_agent:
        effect = "slow it down"
        if plan.writes:
            effect += ", and stay in its listings and usage reports"
        risks.append(
            f"is in use (it has the agent {baseline.other_agent!r}). The load will {effect}"
        )
    if workspace.prepaid and plan.charges:
        risks.append("is prepaid. The load will spend its credit")
    for risk in risks:
        warn(f"Warning: this workspace {risk}.")
    if risks:
        warn("To create a dedicated workspace: runtally workspace create load")
        if ask and not click.confirm("Use this workspace anyway?", err=True):
            raise CliError("Nothing was sent.")


def _show_progress(point: "TimelinePoint") -> None:
    if sys.stderr.isatty() or point.second % LOG_EVERY_S == 1:
        warn(
            f"{point.second:>5} s {point.ok:>8,} ok/s   p50 {point.p50_ms:>7,.1f} ms   "
            f"p99 {point.p99_ms:>7,.1f} ms   {point.bad_attempts:,} failed attempts"
        )


def _check(
    plan: LoadPlan, api_key: str, baseline: "Baseline", measurements: "Measurements"
) -> "ConsistencyResult | str":
    """Runs the consistency check on the first URL that works, or returns the last error."""
    from runtally.client.clients import Client
    from runtally.load.consistency import check_consistency

    warn("Checking what was stored.")
    for url in plan.urls:
        try:
            with Client(url, api_key, timeout_s=CHECK_TIMEOUT_S, retries=CHECK_RETRIES) as client:
                return check_consistency(client, plan, baseline, measurements.job_outcomes)
        except RuntallyError as error:
            last_error = str(error)
    return last_error


def _print_report(report: "LoadReport") -> None:
    from runtally.load import report_text

    echo(f"\n{report_text.summary(report)}\n")
    echo_table(report_text.HEADINGS, report_text.rows(report), right=report_text.HEADINGS[1:])
    echo()
    for url, outcomes in report.outcomes_by_address.items():
        echo(f"Attempts at {url}: {report_text.counts(outcomes)}")
    for bottleneck in report.harness.bottlenecks:
        echo(f"The harness was a bottleneck. {bottleneck}", colour="yellow")
    for result in report.thresholds:
        echo(report_text.threshold(result), colour="green" if result.met else "red")
    clean = report.check and not report.check.faults
    echo(report_text.check(report), colour="green" if clean else "red")
    for example in report.check.examples if report.check else []:
        echo(f"  {example}")
