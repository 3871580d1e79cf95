"""The results of one load test. These field names are the keys of `runtally load --json`."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from runtally.load.consistency import ConsistencyResult
from runtally.load.coordinator import Measurements, TimelinePoint
from runtally.load.jobs import OPERATIONS
from runtally.load.plan import LoadPlan
from runtally.load.stats import LatencyStats
from runtally.load.thresholds import ALL, Threshold

BUSY_CPU_SHARE = 0.85
# Timer lag is a bottleneck when it exceeds both this time and this share of the p99 latency.
TIMER_LAG_MS = 10
TIMER_LAG_SHARE = 0.25


class OperationSummary(Struct, kw_only=True):
    requests: int
    failed: int
    retried: int
    failed_percent: float
    retried_percent: float
    ok_per_s: float
    p50_ms: float
    p90_ms: float
    p99_ms: float
    p999_ms: float
    max_ms: float


class JobCounts(Struct, kw_only=True):
    """`held_back` jobs waited for a slot. `cut_short` counts failed jobs by cause."""

    begun: int
    completed: int
    held_back: int
    never_begun: int
    cut_short: dict[str, int]


class HarnessHealth(Struct, kw_only=True):
    """`bottlenecks` has a message for each way in which the harness limited the results."""

    cpu: float
    late_p99_ms: float
    bottlenecks: list[str]


class ThresholdResult(Struct, kw_only=True):
    threshold: str
    value: float | None
    met: bool


class LoadReport(Struct, kw_only=True):
    """`outcomes` counts attempts. `refusal_*_ms` is the latency of 429 and 503 responses."""

    passed: bool
    started_at: datetime
    elapsed_s: float
    interrupted: bool
    workspace_id: str
    plan: LoadPlan
    jobs: JobCounts
    operations: dict[str, OperationSummary]
    outcomes: dict[str, int]
    outcomes_by_address: dict[str, dict[str, int]]
    refusal_p50_ms: float | None
    refusal_p99_ms: float | None
    harness: HarnessHealth
    thresholds: list[ThresholdResult]
    check: ConsistencyResult | None
    check_error: str | None
    timeline: list[TimelinePoint]


def build_report(
    plan: LoadPlan,
    workspace_id: str,
    measurements: Measurements,
    thresholds: list[Threshold],
    check: ConsistencyResult | str,
) -> LoadReport:
    """`check` is the consistency check's result, or the error that prevented the check."""
    stats = measurements.stats
    measured = {name: stats.operations[name] for name in OPERATIONS if name in stats.operations}
    operations = {
        name: _summarize(requests, measurements.elapsed_s)
        for name, requests in (measured | {ALL: stats.all_requests()}).items()
        if requests.count
    }
    outcomes: Counter[str] = Counter()
    by_address: dict[str, dict[str, int]] = {url: {} for url in plan.urls}
    for (url, outcome), count in stats.attempts.most_common():
        outcomes[outcome] += count
        by_address[url][outcome] = count
    cut_short = Counter(outcome.failure for outcome in measurements.job_outcomes if outcome.failure)
    threshold_results = [_evaluate(threshold, operations) for threshold in thresholds]
    return LoadReport(
        passed=isinstance(check, ConsistencyResult)
        and not check.faults
        and all(each.met for each in threshold_results),
        started_at=measurements.started_at,
        elapsed_s=round(measurements.elapsed_s, 3),
        interrupted=measurements.interrupted,
        workspace_id=workspace_id,
        plan=plan,
        jobs=JobCounts(
            begun=stats.jobs_begun,
            completed=len(measurements.job_outcomes) - cut_short.total(),
            held_back=stats.jobs_held_back,
            never_begun=stats.jobs_never_begun,
            cut_short=dict(cut_short),
        ),
        operations=operations,
        outcomes=dict(outcomes.most_common()),
        outcomes_by_address=by_address,
        refusal_p50_ms=stats.rejections.quantile_ms(0.5) if stats.rejections.count else None,
        refusal_p99_ms=stats.rejections.quantile_ms(0.99) if stats.rejections.count else None,
        harness=_harness_health(plan, measurements),
        thresholds=threshold_results,
        check=check if isinstance(check, ConsistencyResult) else None,
        check_error=None if isinstance(check, ConsistencyResult) else check,
        timeline=measurements.timeline,
    )


def _summarize(requests: LatencyStats, elapsed_s: float) -> OperationSummary:
    return OperationSummary(
        requests=requests.count,
        failed=requests.failed,
        retried=requests.retried,
        failed_percent=100 * requests.failed / requests.count,
        retried_percent=100 * requests.retried / requests.count,
        ok_per_s=round((requests.count - requests.failed) / elapsed_s, 1),
        p50_ms=requests.quantile_ms(0.5),
        p90_ms=requests.quantile_ms(0.9),
        p99_ms=requests.quantile_ms(0.99),
        p999_ms=requests.quantile_ms(0.999),
        max_ms=round(requests.max_ms, 2),
    )


def _evaluate(threshold: Threshold, operations: dict[str, OperationSummary]) -> ThresholdResult:
    summary = operations.get(threshold.operation)
    value = getattr(summary, threshold.field) if summary else None
    return ThresholdResult(threshold=str(threshold), value=value, met=threshold.is_met_by(value))


def _harness_health(plan: LoadPlan, measurements: Measurements) -> HarnessHealth:
    stats = measurements.stats
    cpu = stats.cpu_s / plan.processes / measurements.elapsed_s
    lag_ms = stats.timer_lag.quantile_ms(0.99)

    def bottlenecks() -> Iterator[str]:
        if cpu > BUSY_CPU_SHARE:
            yield f"Its processes were busy {cpu:.0%} of the time. Raise --processes."
        elif lag_ms > max(TIMER_LAG_MS, TIMER_LAG_SHARE * stats.all_requests().quantile_ms(0.99)):
            yield (
                f"Its own timers ran {lag_ms:.0f} ms late (p99), which inflates the latencies. "
                "Raise --processes, or run it on a machine with idle cores."
            )
        if stats.jobs_held_back or stats.jobs_never_begun:
            yield (
                f"It fell behind the rate: {stats.jobs_held_back:,} jobs waited for one of the "
                f"{plan.concurrency:,} slots, and {stats.jobs_never_begun:,} never started. "
                "If latency is low, raise --concurrency. "
                "Otherwise the service cannot sustain this rate."
            )

    return HarnessHealth(cpu=round(cpu, 2), late_p99_ms=lag_ms, bottlenecks=list(bottlenecks()))
