"""The dashboard's number formatting and chart scales."""

from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from types import SimpleNamespace

import pytest

from runtally.contract.runs import MetricSummary
from runtally.contract.steps import Step
from runtally.dashboard.charts.spend import spend_chart
from runtally.dashboard.charts.trends import metric_chart
from runtally.dashboard.filters import dollars_and_cents, exact_dollars
from runtally.dashboard.periods import Period
from runtally.dashboard.waterfall import waterfall
from runtally.render.amounts import percent

UNITS = {"k": 10**3, "M": 10**6}
NOON = datetime(2026, 1, 2, 12, tzinfo=UTC)


def charged(day, credits, **group):
    return {"day": day, "gross_micro_usd": credits, "refunded_micro_usd": 0, **group}


def test_dollars_are_exact_beyond_float_precision():
    assert exact_dollars(2**53 + 1) == "$9,007,199,254.740993"
    assert exact_dollars(-1) == "-$0.000001"


def test_cents_are_rounded_but_a_charge_is_never_nothing():
    credits = (0, 1, 4_999, 5_000, 994_999, 995_000, -1, -1_234_567, 2**53 + 1)
    assert list(map(dollars_and_cents, credits)) == [
        *("$0.00", "<$0.01", "<$0.01", "$0.01", "$0.99", "$1.00"),
        *("-<$0.01", "-$1.23", "$9,007,199,254.74"),
    ]


def test_a_rate_never_rounds_to_0_or_100_percent():
    rates = (0, 1 / 200_000, 0.8, 6 / 7, 1 - 1 / 200_000, 1)
    assert list(map(percent, rates)) == ["0%", "0.1%", "80%", "85.7%", "99.9%", "100%"]


@pytest.mark.parametrize("credits", [lead * 10**n for n in range(0, 14, 2) for lead in (1, 11, 17)])
def test_bar_height_matches_the_axis_labels(credits):
    period = Period.ending(date(2026, 1, 15), 14)
    chart = spend_chart([charged("2026-01-02", credits, role="advisor")], period, "role")
    labels = [tick.label.lstrip("$") for tick in chart.y_ticks]
    levels = [Decimal(text.rstrip("kM")) * UNITS.get(text[-1], 1) * 10**6 for text in labels]
    assert levels == [levels[0] * quarters / 4 for quarters in (4, 3, 2, 1, 0)]
    (segment,) = chart.bars[0].segments
    assert 25 <= segment.height <= 100
    assert segment.height == pytest.approx(100 * credits / int(levels[0]), abs=0.01)


@pytest.mark.parametrize(
    ("first", "bars"),
    [
        ("2025-11-30", {"2025-11": 1, "2025-12": 0, "2026-01": 6}),
        ("2020-02-29", {"2020": 1, **dict.fromkeys(map(str, range(2021, 2026)), 0), "2026": 6}),
    ],
)
def test_a_long_period_has_a_bar_for_each_month_or_year(first, bars):
    rows = [charged(first, 1), charged("2026-01-01", 2), charged("2026-01-31", 4)]
    chart = spend_chart(rows, Period(date(1000, 1, 1), date(8000, 1, 1)), None)
    assert {bar.title: sum(bar.credits) for bar in chart.bars} == bars


def test_the_smallest_groups_are_stacked_as_one():
    rows = [charged("2026-01-02", 2**n, model=f"m{n}" if n < 7 else None) for n in range(8)]
    chart = spend_chart(rows, Period.ending(NOON.date(), 1), "model")
    assert chart.series == ["No model", "m6", "m5", "m4", "m3", "3 more"]
    assert chart.totals == [128, 64, 32, 16, 8, 7]


@pytest.mark.parametrize(
    "means",
    [(0,), (0.8, 0.8), (0.79, 0.81), (-3, 7), (-1e18, 1e18), (5e-324, 0), (1e18,), (-0.5, -0.5)],
)
def test_a_metric_of_any_size_fits_between_distinct_labels(means):
    runs = [
        SimpleNamespace(started_at=NOON, metrics={"m": MetricSummary(mean=mean, count=1)})
        for mean in means
    ]
    chart = metric_chart(runs, "m")
    assert all(0 <= point.y <= 100 for point in chart.lines["Mean"])
    assert len({tick.label for tick in chart.y_ticks}) == 5


def test_a_waterfall_keeps_open_and_instant_steps_on_its_axis():
    def step(start_s, end_s):
        started_at, ended_at = (
            s if s is None else NOON + timedelta(seconds=s) for s in (start_s, end_s)
        )
        return Step(kind="tool", name="t", status="ok", started_at=started_at, ended_at=ended_at)

    now = NOON + timedelta(seconds=10)
    bars = waterfall([step(-10, 0), step(5, None), step(10, 10)], [NOON], now).bars
    assert [(bar.x, bar.width) for bar in bars] == [(0, 50), (75, 25), (99.4, 0.6)]
