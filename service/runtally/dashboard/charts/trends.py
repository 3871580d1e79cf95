"""Line charts: of a suite's builds, and of an agent's runs by day."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import chain

from runtally.contract.metric_options import RESOURCES
from runtally.contract.runs import Run
from runtally.contract.stats import StatsItem
from runtally.dashboard.charts.axes import (
    GRID_STEPS,
    AxisLabel,
    Scale,
    centre,
    day_text,
    round_steps,
    x_ticks,
)
from runtally.dashboard.periods import Period
from runtally.render.amounts import milliseconds, percent
from runtally.render.metrics import metric_value
from runtally.render.results import rate_text

_RATE_STEPS = (0.01, 0.02, 0.05, 0.1, 0.25)
_DURATION_STEPS_S = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1_800, 3_600, 7_200, 21_600)
_DAY_MS = 86_400_000


@dataclass(frozen=True)
class Sample:
    """One build or one day, with a value and its text for each line."""

    day: date
    values: Sequence[float] = ()
    texts: Sequence[str] = ()
    run: Run | None = None


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    sample: Sample


@dataclass(frozen=True)
class LineChart:
    """`samples` are those that have values, oldest first."""

    lines: dict[str, list[Point]]
    samples: list[Sample]
    y_ticks: list[AxisLabel]
    x_ticks: list[AxisLabel]


def pass_rate_chart(runs: Sequence[Run]) -> LineChart | None:
    """Leaves out the runs that ran no test, or await grades."""
    samples = [
        Sample(run.started_at.date(), [rate], [rate_text(run.tests, live=False)], run)
        for run in runs
        if run.tests and (rate := run.tests.pass_rate) is not None and not run.tests.pending
    ]
    if not samples:
        return None
    failing = Scale.covering(0, 1 - min(_values(samples)), _RATE_STEPS)
    scale = Scale(1 - GRID_STEPS * failing.step, failing.step)
    return _line_chart(["Passed"], samples, scale, _rate_label)


def metric_names(runs: Sequence[Run]) -> list[str]:
    """The newest run's first, and scores before costs."""
    names = dict.fromkeys(name for run in reversed(runs) for name in run.metrics or ())
    return sorted(names, key=RESOURCES.__contains__)


def metric_chart(runs: Sequence[Run], name: str) -> LineChart:
    text = partial(metric_value, name)
    means = ((run, run.metrics[name].mean) for run in runs if run.metrics and name in run.metrics)
    samples = [Sample(run.started_at.date(), [mean], [text(mean)], run) for run, mean in means]
    lowest, highest = min(_values(samples)), max(_values(samples))
    # A flat line gets some room around it, and labels that differ in their first digits.
    span = max(highest - lowest, abs(highest) / 25, 1e-9)
    steps = round_steps(math.floor(math.log10(span / GRID_STEPS)))
    scale = Scale.covering(lowest, highest, steps)
    return _line_chart(["Mean"], samples, scale, lambda value: text(round(value, 12)))


def error_rate_chart(items: Sequence[StatsItem], period: Period) -> LineChart | None:
    def sample(day: date, item: StatsItem) -> Sample:
        if item.error_rate is None:
            return Sample(day)
        return Sample(day, [item.error_rate], [f"{percent(item.error_rate)} ({item.errors:,})"])

    samples = _by_day(items, period, sample)
    if not (rates := _values(samples)):
        return None
    return _line_chart(["Errors"], samples, Scale.covering(0, max(rates), _RATE_STEPS), _rate_label)


def duration_chart(items: Sequence[StatsItem], period: Period) -> LineChart | None:
    def sample(day: date, item: StatsItem) -> Sample:
        if item.duration_p50_ms is None or item.duration_p95_ms is None:
            return Sample(day)
        values = item.duration_p50_ms, item.duration_p95_ms
        return Sample(day, values, list(map(milliseconds, values)))

    samples = _by_day(items, period, sample)
    if not (durations := _values(samples)):
        return None
    steps = chain(
        (1, 10, 100, 250),
        (1_000 * seconds for seconds in _DURATION_STEPS_S),
        (_DAY_MS * days for days in round_steps()),
    )
    scale = Scale.covering(0, max(durations), steps)
    return _line_chart(["Median", "95th percentile"], samples, scale, milliseconds)


def _by_day(
    items: Sequence[StatsItem], period: Period, sample: Callable[[date, StatsItem], Sample]
) -> list[Sample]:
    found = {item.day: item for item in items}
    return [sample(day, found[day]) if day in found else Sample(day) for day in period.days]


def _values(samples: Sequence[Sample]) -> list[float]:
    return [value for sample in samples for value in sample.values]


def _rate_label(rate: float) -> str:
    return f"{round(100 * rate)}%"


def _line_chart(
    names: Sequence[str], samples: Sequence[Sample], scale: Scale, text: Callable[[float], str]
) -> LineChart:
    placed = [(centre(n, len(samples)), each) for n, each in enumerate(samples) if each.values]
    return LineChart(
        lines={
            name: [Point(x, scale.y(sample.values[line]), sample) for x, sample in placed]
            for line, name in enumerate(names)
        },
        samples=[sample for _, sample in placed],
        y_ticks=scale.ticks(text),
        x_ticks=x_ticks([day_text(sample.day) for sample in samples]),
    )
