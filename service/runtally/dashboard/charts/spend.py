"""A stacked bar chart of spend over time."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from runtally.contract.credits import Role
from runtally.dashboard.charts.axes import AxisLabel, Scale, centre, day_text, round_steps, x_ticks
from runtally.dashboard.filters import MICRO_USD, exact_dollars, group_title
from runtally.dashboard.periods import Period

# The fraction of a day's width that its bar fills.
BAR_WIDTH_RATIO = 0.64
# A longer period has a bar for each month, or for each year.
MAX_DAY_BARS = 100
MAX_MONTH_BARS = 60
# With more groups, the smallest are stacked as one.
MAX_SERIES = 5

Row = Mapping[str, Any]


@dataclass(frozen=True)
class Segment:
    series: int
    y: float
    height: float


@dataclass(frozen=True)
class Bar:
    """`credits` has an amount for each series."""

    title: str
    x: float
    width: float
    credits: list[int]
    segments: list[Segment]


@dataclass(frozen=True)
class SpendChart:
    """The bars and `totals` are gross spend, because a refund has no role or model."""

    unit: str
    series: list[str]
    totals: list[int]
    refunded: int
    bars: list[Bar]
    y_ticks: list[AxisLabel]
    x_ticks: list[AxisLabel]


def spend_chart(rows: Sequence[Row], period: Period, by: str | None) -> SpendChart | None:
    """Charts the `rows` of a usage report that is grouped by day and, if given, `by`."""
    charged = [row for row in rows if row["gross_micro_usd"]]
    refunded = sum(row["refunded_micro_usd"] for row in rows)
    if not charged and not refunded:
        return None
    series, index_of = _series(charged, by)
    unit, title_chars, labels = _slots(period, [date.fromisoformat(row["day"]) for row in rows])
    spent = {title: [0] * len(series) for title in labels}
    for row in charged:
        index = index_of.get(row[by], len(series) - 1) if by else 0
        spent[row["day"][:title_chars]][index] += row["gross_micro_usd"]
    scale = Scale.covering(0, max(map(sum, spent.values())), round_steps())
    width = round(BAR_WIDTH_RATIO * 100 / len(spent), 2)
    return SpendChart(
        unit=unit,
        series=series,
        totals=[sum(column) for column in zip(*spent.values(), strict=True)],
        refunded=refunded,
        bars=[
            Bar(
                title, round(centre(n, len(spent)) - width / 2, 2), width, each, _stack(each, scale)
            )
            for n, (title, each) in enumerate(spent.items())
        ],
        y_ticks=scale.ticks(lambda credits: _short_dollars(round(credits))),
        x_ticks=x_ticks(list(labels.values())),
    )


def _series(rows: Iterable[Row], by: str | None) -> tuple[list[str], dict[str | None, int]]:
    """Returns the titles of the series, and the index of each group that has its own."""
    if by is None:
        return ["Charged"], {}
    totals: Counter[str | None] = Counter()
    for row in rows:
        totals[row[by]] += row["gross_micro_usd"]
    # A role keeps its colour on every page.
    groups = [*Role] if by == "role" else [group for group, _ in totals.most_common(MAX_SERIES)]
    titles = [group_title(group, by) for group in groups]
    if others := len(totals.keys() - groups):
        titles.append(f"{others:,} more")
    return titles, {group: index for index, group in enumerate(groups)}


def _slots(period: Period, days_with_spend: Sequence[date]) -> tuple[str, int, dict[str, str]]:
    """Returns the bars' unit, the length of its ISO form, and each bar's label by that form."""
    if period.length <= MAX_DAY_BARS:
        return "day", 10, {day.isoformat(): day_text(day) for day in period.days}
    first, last = min(days_with_spend), max(days_with_spend)
    months = range(12 * first.year + first.month - 1, 12 * last.year + last.month)
    if len(months) <= MAX_MONTH_BARS:
        starts = (date(month // 12, month % 12 + 1, 1) for month in months)
        return "month", 7, {f"{start:%Y-%m}": f"{start:%b %Y}" for start in starts}
    return "year", 4, {str(year): str(year) for year in range(first.year, last.year + 1)}


def _stack(amounts: Sequence[int], scale: Scale) -> list[Segment]:
    segments, below = [], 0
    for series, credits in enumerate(amounts):
        below += credits
        if credits:
            segments.append(Segment(series, scale.y(below), round(100 - scale.y(credits), 2)))
    return segments


def _short_dollars(credits: int) -> str:
    for suffix, unit in (("M", 1_000_000 * MICRO_USD), ("k", 1_000 * MICRO_USD)):
        if credits >= unit:
            whole_units, tenths = divmod(10 * credits // unit, 10)
            return f"${whole_units}{f'.{tenths}' if tenths else ''}{suffix}"
    whole, _, fraction = exact_dollars(credits).partition(".")
    fraction = fraction.rstrip("0")
    return f"{whole}.{fraction:0<2}" if fraction else whole
