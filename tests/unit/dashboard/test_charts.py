"""The dashboard's number formatting and chart scales."""

from datetime import date
from decimal import Decimal

import pytest

from runtally.dashboard.charts import spend_chart
from runtally.dashboard.filters import exact_dollars, percent

UNITS = {"k": 10**3, "M": 10**6}


def test_dollars_are_exact_beyond_float_precision():
    assert exact_dollars(2**53 + 1) == "$9,007,199,254.740993"
    assert exact_dollars(-1) == "-$0.000001"


def test_a_rate_never_rounds_to_0_or_100_percent():
    rates = (0, 1 / 200_000, 0.8, 6 / 7, 1 - 1 / 200_000, 1)
    assert list(map(percent, rates)) == ["0%", "0.1%", "80%", "85.7%", "99.9%", "100%"]


@pytest.mark.parametrize("credits", [lead * 10**n for n in range(0, 14, 2) for lead in (1, 11, 17)])
def test_bar_height_matches_the_axis_labels(credits):
    day = date(2026, 1, 2)
    row = {"day": str(day), "role": "advisor", "gross_micro_usd": credits, "refunded_micro_usd": 0}
    chart = spend_chart([row], day, 14)
    labels = [tick.label.lstrip("$") for tick in chart.y_ticks]
    levels = [Decimal(text.rstrip("kM")) * UNITS.get(text[-1], 1) * 10**6 for text in labels]
    assert levels == [levels[0] * quarters / 4 for quarters in (4, 3, 2, 1, 0)]
    (segment,) = chart.bars[0].segments
    assert 25 <= segment.height <= 100
    assert segment.height == pytest.approx(100 * credits / int(levels[0]), abs=0.01)
