"""Arranges metrics in tables, which text, Markdown and the dashboard share."""

from collections.abc import Sequence
from typing import NamedTuple

from runtally.contract.metric_options import CREDITS, DURATION, RESOURCES, TOKENS
from runtally.contract.runs import MetricSummary, RunFields, VariantSummary
from runtally.contract.verdicts import ComparedMetric, MetricChange, VariantChange
from runtally.render.amounts import dollars, milliseconds
from runtally.render.results import passed_text

SHOWN_METRICS = 40
SHOWN_VARIANTS = 8


class Label(str):
    """A cell that is users' text, which each format must escape."""

    __slots__ = ()


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str | None = None


def metric_value(name: str, value: float | None, *, signed: bool = False) -> str:
    if value is None:
        return "-"
    size = abs(value)
    if name == CREDITS:
        # One result often costs less than the hundredth of a cent that `dollars` shows.
        text = f"${size / 1_000_000:.6f}" if 0 < size < 1_000 else dollars(round(size))
    elif name == DURATION:
        text = f"{size:.2g}ms" if size < 10 else milliseconds(size)
    elif signed:
        text = f"{size:,.0f}" if 10 <= size < 10**12 else f"{size:.2g}"
    else:
        text = f"{size:,.0f}" if 1_000 <= size < 10**12 else f"{size:.4g}"
    if value < 0:
        return f"-{text}"
    return f"+{text}" if signed and value > 0 else text


def comparison_table(metrics: Sequence[ComparedMetric]) -> Table | None:
    """Plain tests, which have only durations, get no table unless those are gated."""
    if all(metric.name == DURATION and not metric.gated for metric in metrics):
        return None
    rows = []
    for metric in metrics[:SHOWN_METRICS]:
        rows.append(_change_row(metric, metric, metric.name))
        if not metric.gated:
            continue
        variants = sorted(metric.variants, key=lambda each: not each.regressed)
        rows += (
            _change_row(metric, each, f"{metric.name} [{each.variant or 'no variant'}]")
            for each in variants[:SHOWN_VARIANTS]
        )
    headings = ("Metric", "Base", "This run", "Change", "Interval", "Verdict")
    return Table("Metrics", headings, rows, _omitted(metrics, SHOWN_METRICS, "metrics"))


def run_table(run: RunFields, *, only_variants: bool = False) -> Table | None:
    """Puts a run's variants side by side or, if it has only one, lists its metrics."""
    metrics = run.metrics or {}
    names = sorted(metrics, key=RESOURCES.__contains__)[:SHOWN_METRICS]
    if len(run.variants or ()) > 1:
        return _variants_table(run.variants or [], names)
    if only_variants or not metrics:
        return None
    rows = [
        (_label(name), _summary(name, metrics[name]), f"{metrics[name].count:,}") for name in names
    ]
    headings = ("Metric", "Value", "Results")
    return Table("Metrics", headings, rows, _omitted(list(metrics), SHOWN_METRICS, "metrics"))


def _variants_table(variants: Sequence[VariantSummary], names: Sequence[str]) -> Table:
    shown = variants[:SHOWN_VARIANTS]
    rows = [
        ("Passed", *(passed_text(each.tests, live=False) for each in shown)),
        *(
            (_label(name), *(_summary(name, it.metrics.get(name)) for it in shown))
            for name in names
        ),
    ]
    headings = ("Variant", *(Label(it.variant) if it.variant else "(none)" for it in shown))
    return Table("Variants", headings, rows, _omitted(variants, SHOWN_VARIANTS, "variants"))


def _label(name: str) -> str:
    return {CREDITS: "Total cost", TOKENS: "Total tokens"}.get(name) or Label(name)


def _summary(name: str, summary: MetricSummary | None) -> str:
    """A run's cost is read as a total, and a score as a mean."""
    if summary is None:
        return "-"
    return metric_value(name, summary.mean * (summary.count if name in RESOURCES else 1))


def _change_row(metric: ComparedMetric, change: MetricChange, label: str) -> tuple[str, ...]:
    name = metric.name
    ends = [metric_value(name, end, signed=True) for end in change.interval or ()]
    return (
        Label(label),
        metric_value(name, change.base),
        metric_value(name, change.current),
        metric_value(name, change.difference, signed=True),
        " to ".join(ends) or "-",
        _verdict(metric, change),
    )


def _verdict(metric: ComparedMetric, change: MetricChange) -> str:
    if not change.tests:
        return "missing" if change.current is None else "no base"
    if not metric.gated:
        return "not gated"
    if change.regressed:
        is_own = isinstance(change, VariantChange) or _is_clear(metric, change, worse=True)
        return "worse" if is_own else "worse in a variant"
    if change.interval is None:
        return "noise unknown"
    if _is_clear(metric, change, worse=False):
        return "better"
    low, high = change.interval
    if low <= 0 <= high or abs(change.difference or 0) > (change.tolerance or 0):
        return "within noise" if change.difference else "same"
    return "within tolerance"


def _is_clear(metric: ComparedMetric, change: MetricChange, *, worse: bool) -> bool:
    """Whether the mean moved one way, beyond both noise and tolerance."""
    sign = 1 if worse == metric.lower_is_better else -1
    is_beyond_noise = all(sign * end > 0 for end in change.interval or (0,))
    return is_beyond_noise and sign * (change.difference or 0) > (change.tolerance or 0)


def _omitted(items: Sequence[object], shown: int, what: str) -> str | None:
    return f"{len(items) - shown:,} more {what} are left out." if len(items) > shown else None
