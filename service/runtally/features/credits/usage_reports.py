"""Builds usage reports: spend over a period, summed by group.

Items are sorted by group, nulls last. A period without spend has no items.
"""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

import msgspec

from runtally.contract import limits
from runtally.contract.base import TimeRangeQuery
from runtally.contract.credits import USAGE_SUMS, UsageQuery, UsageReport
from runtally.contract.errors import TooLarge
from runtally.engine.admission.arrival_queue import Traffic
from runtally.engine.postgres.database import Session
from runtally.engine.rendering import render_report
from runtally.engine.service import Caller
from runtally.features.credits.queries import usage
from runtally.features.credits.queries.usage import DailySums, LedgerSize, UsageScan
from runtally.features.credits.rules.grouping import Grouping
from runtally.features.credits.rules.seq_ranges import seq_range
from runtally.features.workspaces.agents import require_agent
from runtally.render.spreadsheet import BYTE_ORDER_MARK, csv_lines, escape_row

T = TypeVar("T")

DEFAULT_PERIOD = timedelta(days=31)
# Only an older release leaves a longer tail. Every report would scan it, whatever its period.
MAX_TAIL_ENTRIES = 50_000


async def encoded_usage_report(caller: Caller, query: UsageQuery) -> bytes:
    """Returns a `UsageReport` as JSON, without decoding its items."""
    async with _report(caller, query) as document:
        return document


async def rendered_usage_report(
    caller: Caller, query: UsageQuery, render: Callable[[UsageReport], T]
) -> T:
    """Returns `render(report)`. It may run in a child process, so it must be picklable."""
    async with _report(caller, query) as document:
        return await render_report(caller, document, UsageReport, render)


async def usage_report_csv(caller: Caller, query: UsageQuery) -> bytes:
    columns = (*Grouping.of(query.group_by).fields, *USAGE_SUMS)
    return await rendered_usage_report(caller, query, partial(_as_csv, columns))


def _as_csv(columns: Sequence[str], report: UsageReport) -> bytes:
    rows = [escape_row(columns, item.values()) for item in report.items]
    return BYTE_ORDER_MARK + csv_lines([columns, *rows])


async def usage_report(caller: Caller, query: UsageQuery) -> UsageReport:
    """Decodes the report on the event loop, so use it only for groupings with few items."""
    return msgspec.json.decode(await encoded_usage_report(caller, query), type=UsageReport)


async def resolve_range(
    session: Session, workspace_id: str, query: TimeRangeQuery
) -> tuple[datetime, datetime]:
    """Returns a report's `from` and `to`, with defaults for those that the query omits."""
    until = query.to or await usage.read_clock(session, workspace_id)
    since = query.from_ or until - DEFAULT_PERIOD
    return since, max(since, until)


@asynccontextmanager
async def _report(caller: Caller, query: UsageQuery) -> AsyncIterator[bytes]:
    """Yields the report's JSON while it holds a slot, which also limits the reports in memory."""
    grouping = Grouping.of(query.group_by)
    # Reports without metadata, such as the dashboard's, are quick, so they go first.
    async with caller.admission.long_query(Traffic.REPORT, urgent=not grouping.metadata_keys):
        yield await _read_report(caller, query, grouping)


async def _read_report(caller: Caller, query: UsageQuery, grouping: Grouping) -> bytes:
    workspace_id, customer = caller.workspace_id, caller.customer_filter(query.customer)
    async with caller.database.snapshot() as session:
        agent_id = None
        if query.agent is not None:
            agent_id = await require_agent(session, caller, query.agent)
        since, until = period = await resolve_range(session, workspace_id, query)
        ledger = await usage.read_ledger_size(session, workspace_id)
        seqs = seq_range(query, ledger.entries)
        scan = await usage.plan_scan(
            session,
            workspace_id,
            customer,
            period,
            seqs,
            is_whole_ledger=seqs == (0, ledger.entries),
        )
        sums = await _choose_sums(session, scan, ledger, grouping)
        items = await usage.sum_usage(
            session, scan, sums, grouping, agent_id, limits.USAGE_REPORT_ROWS
        )
    if items is None:
        raise TooLarge(
            f"This usage report has over {limits.USAGE_REPORT_ROWS:,} rows. "
            "Group by fewer fields, or request a shorter period."
        )
    covered = {"from": since, "to": until, "through_ledger_seq": seqs.through_seq}
    return msgspec.json.encode({"items": msgspec.Raw(items), **covered})


async def _choose_sums(
    session: Session, scan: UsageScan, ledger: LedgerSize, grouping: Grouping
) -> DailySums:
    """Picks the sums to read, and rejects a report that would read too many rows."""
    needs_runs = grouping.metadata_keys or "customer" in grouping.fields
    if scan.customer is not None:
        sums = DailySums.OF_CUSTOMER
    elif needs_runs or ledger.tail_entries > MAX_TAIL_ENTRIES:
        sums = DailySums.WITH_METADATA
    else:
        sums = DailySums.WITHOUT_METADATA
    limit = limits.USAGE_REPORT_ROWS_READ
    # Each row covers at least one entry, so a shorter ledger needs no count.
    if (
        ledger.entries > limit
        and await usage.count_usage_rows(session, scan, sums, limit + 1) > limit
    ):
        raise TooLarge(
            f"This usage report would read over {limit:,} rows. "
            "Request shorter periods and add them up. Whole UTC days need the fewest rows."
        )
    return sums
