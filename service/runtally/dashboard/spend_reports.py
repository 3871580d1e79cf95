"""Reads usage reports, and reduces each to what a page shows while it is off the event loop."""

import heapq
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from typing import Any

from msgspec.structs import replace

from runtally.contract.credits import USAGE_SUMS, UsageQuery, UsageReport
from runtally.dashboard.charts.spend import SpendChart, spend_chart
from runtally.dashboard.periods import Period
from runtally.engine.service import Caller
from runtally.features.credits.usage_reports import rendered_usage_report

LISTED_GROUPS = 100


@dataclass(frozen=True)
class SpendTable:
    """`rows` are the largest of all the `groups`, and `totals` covers them all."""

    rows: list[dict[str, Any]]
    groups: int
    totals: dict[str, int]
    through_ledger_seq: int | None


async def load_spend_table(caller: Caller, query: UsageQuery) -> SpendTable:
    return await rendered_usage_report(caller, query, _table)


async def load_spend_chart(
    caller: Caller, query: UsageQuery, period: Period, by: str | None
) -> SpendChart | None:
    """`query` has the filters."""
    group_by = ["day", by] if by else ["day"]
    query = replace(query, group_by=group_by, from_=period.start, to=period.end)
    return await rendered_usage_report(caller, query, partial(_chart, period, by))


def _table(report: UsageReport) -> SpendTable:
    rows: list[dict[str, Any]] = report.items
    return SpendTable(
        rows=heapq.nlargest(LISTED_GROUPS, rows, key=itemgetter("credits")),
        groups=len(rows),
        totals={name: sum(row[name] for row in rows) for name in USAGE_SUMS},
        through_ledger_seq=report.through_ledger_seq,
    )


def _chart(period: Period, by: str | None, report: UsageReport) -> SpendChart | None:
    return spend_chart(report.items, period, by)
