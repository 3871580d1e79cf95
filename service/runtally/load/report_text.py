"""Formats a load report as sentences and table rows, for the terminal and the HTML page."""

from runtally.load.report import LoadReport, ThresholdResult

HEADINGS = (
    *("Operation", "Requests", "OK/s", "Retried", "Failed"),
    *("p50 ms", "p90 ms", "p99 ms", "p99.9 ms", "Max ms"),
)


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or value == 0 else f"{value:.3g}"


def rows(report: LoadReport) -> list[list[str]]:
    return [
        [
            *(name, f"{each.requests:,}", number(each.ok_per_s)),
            *(f"{each.retried:,}", f"{each.failed:,}"),
            *map(number, (each.p50_ms, each.p90_ms, each.p99_ms, each.p999_ms, each.max_ms)),
        ]
        for name, each in report.operations.items()
    ]


def counts(by_name: dict[str, int]) -> str:
    return ", ".join(f"{name} ({count:,})" for name, count in by_name.items()) or "none"


def summary(report: LoadReport) -> str:
    plan, jobs = report.plan, report.jobs
    pace = f"{plan.rate:g} per second" if plan.rate else f"{plan.concurrency:,} at a time"
    text = (
        f"{jobs.completed:,} of {jobs.begun:,} jobs completed in {report.elapsed_s:.1f} s, {pace}."
    )
    if jobs.cut_short:
        text += f" Failed jobs: {counts(jobs.cut_short)}."
    return text + (" Interrupted." if report.interrupted else "")


def threshold(result: ThresholdResult) -> str:
    value = "never sent" if result.value is None else number(result.value)
    return f"{'Met' if result.met else 'Missed'} {result.threshold}: {value}"


def check(report: LoadReport) -> str:
    result = report.check
    if result is None:
        return f"The consistency check could not run. {report.check_error}"
    if result.faults:
        return f"The consistency check failed: {counts(result.faults)}."
    in_doubt = f" {result.in_doubt:,} more were not acknowledged." if result.in_doubt else ""
    return (
        f"Checked {result.writes:,} acknowledged writes to {result.runs:,} runs: none is lost or "
        f"duplicated, the event feed has no gap, and {result.credits:,} credits add up.{in_doubt}"
    )
