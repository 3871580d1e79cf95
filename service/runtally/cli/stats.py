"""`runtally stats`."""

from datetime import datetime
from typing import TYPE_CHECKING, Literal

import click

from runtally.cli.options import (
    agent_filter_option,
    customer_option,
    group_by_option,
    json_option,
    kind_option,
    pass_client,
    period_options,
)
from runtally.cli.terminal import Cell, echo_json, echo_renderable, table, warn
from runtally.contract.stats import StatsGroup, StatsItem
from runtally.render.amounts import dollars, milliseconds
from runtally.render.runs import period_text

if TYPE_CHECKING:
    from runtally.client.clients import Client

STATUS_COUNTS = ("DONE", "ERRORS", "CANCELLED")
FIGURES = ("RUNS", *STATUS_COUNTS, "ERROR %", "P50", "P95", "WAIT P95", "COST")


@click.command()
@group_by_option(", ".join(StatsGroup))
@period_options
@agent_filter_option
@customer_option
@kind_option
@json_option
@pass_client
def stats(
    client: "Client",
    group_by: list[str],
    since: datetime | None,
    until: datetime | None,
    agent: str | None,
    customer: str | None,
    kind: Literal["agent", "test"] | None,
    as_json: bool,
) -> None:
    """Show run counts, error rates, durations and cost, by default for the last 31 days."""
    report = client.get_stats(
        group_by=group_by, from_=since, to=until, agent=agent, customer=customer, kind=kind
    )
    period = period_text(report.from_, report.to)
    if as_json:
        echo_json(report)
    elif any(item.runs for item in report.items):
        groups = list(dict.fromkeys(map(StatsGroup, group_by)))
        rows = (_row(item, groups) for item in report.items)
        warn(f"Runs started {period}")
        headings = [*(group.upper() for group in groups), *FIGURES]
        echo_renderable(table(headings, rows, right=FIGURES, wide_only=STATUS_COUNTS))
    else:
        warn(f"No runs started {period}.")


def _row(item: StatsItem, groups: list[StatsGroup]) -> list[Cell]:
    counts = item.runs, item.completed, item.errors, item.cancelled
    times_ms = item.duration_p50_ms, item.duration_p95_ms, item.queue_wait_p95_ms
    return [
        *(_label(getattr(item, group)) for group in groups),
        *(f"{count:,}" for count in counts),
        _percent(item.error_rate),
        *("-" if time_ms is None else milliseconds(time_ms) for time_ms in times_ms),
        dollars(item.credits),
    ]


def _label(value: object) -> str:
    return f"{value:%Y-%m-%d %H:%M}" if isinstance(value, datetime) else str(value or "-")


def _percent(rate: float | None) -> str:
    """Never rounds a few errors to none."""
    if rate is None:
        return "-"
    return "<0.1%" if 0 < rate < 0.001 else f"{rate:.1%}"
