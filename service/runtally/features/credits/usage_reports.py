"""Builds usage reports: spend over a period, summed by group."""

from datetime import timedelta

from runtally.contract import limits
from runtally.contract.credits import USAGE_SUMS, UsageQuery, UsageReport
from runtally.contract.errors import TooLarge
from runtally.engine.postgres.database import Session, decode_list
from runtally.engine.service import Caller
from runtally.features.credits.queries import usage
from runtally.features.credits.rules.grouping import Grouping, UsageLine
from runtally.features.workspaces.agents import require_agent

DEFAULT_PERIOD = timedelta(days=31)


async def usage_report(caller: Caller, query: UsageQuery) -> UsageReport:
    """Sums usage. Items are sorted by group, nulls last. A period without spend has no items."""
    grouping = Grouping.of(query.group_by)
    async with caller.database.snapshot() as session:
        agent_id = None
        if query.agent is not None:
            agent_id = await require_agent(session, caller, query.agent)
        period = await _resolve_period(session, caller.workspace_id, query)
        document = await usage.sum_usage(
            session, caller.workspace_id, period, grouping, agent_id, limits.USAGE_REPORT_ROWS + 1
        )
    lines = decode_list(UsageLine, document)
    if len(lines) > limits.USAGE_REPORT_ROWS:
        raise TooLarge(
            f"This usage report has over {limits.USAGE_REPORT_ROWS:,} rows. "
            "Group by fewer fields, or request a shorter period."
        )
    return UsageReport(items=_items(grouping, lines), from_=period.since, to=period.until)


async def _resolve_period(
    session: Session, workspace_id: str, query: UsageQuery
) -> usage.UsagePeriod:
    """Applies the default period, and rejects one that would read too many rows."""
    until = query.to or await usage.read_clock(session, workspace_id)
    since = query.from_ or until - DEFAULT_PERIOD
    period = await usage.find_period(session, workspace_id, since, max(since, until))
    limit = limits.USAGE_REPORT_ROWS_READ
    if await usage.count_usage_rows(session, workspace_id, period, limit + 1) > limit:
        raise TooLarge(
            f"This usage report would read over {limit:,} rows. "
            "Request shorter periods and add them up. Whole UTC days need the fewest rows."
        )
    return period


def _items(grouping: Grouping, lines: list[UsageLine]) -> list[dict[str, str | int | None]]:
    labelled = [(grouping.labels(line), line) for line in lines]
    labelled.sort(key=lambda pair: [(label is None, label) for label in pair[0]])
    fields = (*grouping.fields, *USAGE_SUMS)
    return [dict(zip(fields, (*labels, *_sums(line)), strict=True)) for labels, line in labelled]


def _sums(line: UsageLine) -> tuple[int, ...]:
    return line.gross, line.refunded, line.gross - line.refunded, line.tokens, line.calls
