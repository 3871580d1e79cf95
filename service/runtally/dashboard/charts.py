"""Computes chart geometry, in percent of the plot area, measured from its top left corner.

Percentages let one SVG fit any width while its text keeps its size.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from typing import Any

from runtally.contract.credits import Role
from runtally.contract.runs import Run
from runtally.dashboard.filters import MICRO_USD, exact_dollars

GRID_STEPS = 4
DATE_LABELS = 5
# The fraction of a day's width that its bar fills.
BAR_WIDTH_RATIO = 0.64


@dataclass(frozen=True)
class AxisLabel:
    at: float
    label: str


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    run: Run


@dataclass(frozen=True)
class PassRateChart:
    """`line` joins the points that are not pull requests."""

    points: list[Point]
    line: list[Point]
    y_ticks: list[AxisLabel]
    x_ticks: list[AxisLabel]


@dataclass(frozen=True)
class Segment:
    role: Role
    y: float
    height: float


@dataclass(frozen=True)
class Bar:
    day: date
    x: float
    width: float
    by_role: dict[Role, int]
    segments: list[Segment]


@dataclass(frozen=True)
class SpendChart:
    """`by_role` is gross spend, because a refund has no role."""

    bars: list[Bar]
    by_role: dict[Role, int]
    refunded: int
    y_ticks: list[AxisLabel]
    x_ticks: list[AxisLabel]


def pass_rate_chart(runs: Iterable[Run]) -> PassRateChart | None:
    """Charts `runs`, given oldest first. Leaves out those that ran no test, or await grades."""
    rates = [
        (run, 100 * run.tests.pass_rate)
        for run in runs
        if run.tests and run.tests.pass_rate is not None and not run.tests.pending
    ]
    if not rates:
        return None
    lowest = min(rate for _, rate in rates)
    step = next(step for step in (1, 2, 5, 10, 25) if 100 - GRID_STEPS * step <= lowest)
    points = [
        Point(_centre(index, len(rates)), round((100 - rate) * 100 / (GRID_STEPS * step), 2), run)
        for index, (run, rate) in enumerate(rates)
    ]
    return PassRateChart(
        points=points,
        line=[point for point in points if not point.run.pull_request],
        y_ticks=_y_ticks(f"{100 - level * step}%" for level in range(GRID_STEPS + 1)),
        x_ticks=_x_ticks([run.started_at.date() for run, _ in rates]),
    )


def spend_chart(rows: Sequence[Mapping[str, Any]], first: date, days: int) -> SpendChart | None:
    """Charts the `rows` of a usage report grouped by day and role."""
    spent = {first + timedelta(days=n): dict.fromkeys(Role, 0) for n in range(days)}
    for row in rows:
        if row["role"] is not None:
            spent[date.fromisoformat(row["day"])][Role(row["role"])] += row["gross_micro_usd"]
    highest = max(sum(by_role.values()) for by_role in spent.values())
    refunded = sum(row["refunded_micro_usd"] for row in rows)
    if not highest and not refunded:
        return None
    round_steps = (digit * 10**power for power in count() for digit in (1, 2, 3, 5))
    step = next(step for step in round_steps if GRID_STEPS * step >= highest)
    width = round(BAR_WIDTH_RATIO * 100 / days, 2)
    top = GRID_STEPS * step
    bars = [
        Bar(day, round(_centre(n, days) - width / 2, 2), width, by_role, _stack(by_role, top))
        for n, (day, by_role) in enumerate(spent.items())
    ]
    return SpendChart(
        bars=bars,
        by_role={role: sum(by_role[role] for by_role in spent.values()) for role in Role},
        refunded=refunded,
        y_ticks=_y_ticks(_short_dollars(level * step) for level in range(GRID_STEPS, -1, -1)),
        x_ticks=_x_ticks(list(spent)),
    )


def _stack(by_role: dict[Role, int], top: int) -> list[Segment]:
    segments, below = [], 0
    for role, credits in by_role.items():
        below += credits
        if credits:
            y, height = 100 - 100 * below / top, 100 * credits / top
            segments.append(Segment(role, round(y, 2), round(height, 2)))
    return segments


def _centre(index: int, length: int) -> float:
    return round(100 * (index + 0.5) / length, 2)


def _y_ticks(labels: Iterable[str]) -> list[AxisLabel]:
    return [AxisLabel(100 * level / GRID_STEPS, label) for level, label in enumerate(labels)]


def _x_ticks(days: Sequence[date]) -> list[AxisLabel]:
    """Picks a few evenly spaced labels, including the last day and without duplicates."""
    stride = -(-len(days) // DATE_LABELS)
    indexes = {days[index]: index for index in range(len(days) - 1, -1, -stride)}
    return [
        AxisLabel(_centre(index, len(days)), f"{day:%b} {day.day}")
        for day, index in indexes.items()
    ]


def _short_dollars(credits: int) -> str:
    for suffix, unit in (("M", 1_000_000 * MICRO_USD), ("k", 1_000 * MICRO_USD)):
        if credits >= unit:
            whole_units, tenths = divmod(10 * credits // unit, 10)
            return f"${whole_units}{f'.{tenths}' if tenths else ''}{suffix}"
    whole, _, fraction = exact_dollars(credits).partition(".")
    fraction = fraction.rstrip("0")
    return f"{whole}.{fraction:0<2}" if fraction else whole
