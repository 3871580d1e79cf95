"""Queries that sum usage. Run all the queries for one usage report in the same snapshot."""

from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache
from typing import NamedTuple

import msgspec

from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import Statement, compiled, source
from runtally.features.credits.rules.grouping import COLUMNS, Grouping
from runtally.features.credits.rules.seq_ranges import SeqRange

_DAY = timedelta(days=1)


class UsageScan(NamedTuple):
    """What a report reads.

    The days from `days_since` up to `days_until` are read from the daily sums, except for
    `unsummed_days`. The ledger is read from each of `part_starts` up to its `part_ends`.
    """

    workspace_id: str
    customer: str | None
    days_since: datetime
    days_until: datetime
    unsummed_days: list[datetime]
    part_starts: list[datetime]
    part_ends: list[datetime]
    after_seq: int
    through_seq: int


class LedgerSize(NamedTuple):
    """`tail_entries` are the newest entries, which usage_totals does not include yet."""

    entries: int
    tail_entries: int


class DailySums(StrEnum):
    """Where whole days are read from. Each value ends the name of that statement."""

    WITH_METADATA = "with_metadata"
    WITHOUT_METADATA = "without_metadata"
    OF_CUSTOMER = "of_customer"

    def fill(self, name: str) -> str:
        """Returns a statement's text, reading from these sums."""
        is_customer = self is DailySums.OF_CUSTOMER
        entries = source("customer_part_entries" if is_customer else "workspace_part_entries")
        return source(name, whole_days=source(f"whole_days_{self}"), part_entries=entries)


async def read_ledger_size(session: Session, workspace_id: str) -> LedgerSize:
    return LedgerSize(*await session.row("read_ledger_size", workspace_id=workspace_id))


async def read_clock(session: Session, workspace_id: str) -> datetime:
    now: datetime = await session.value("read_workspace_clock", workspace_id=workspace_id)
    return now


async def plan_scan(
    session: Session,
    workspace_id: str,
    customer: str | None,
    period: tuple[datetime, datetime],
    seqs: SeqRange,
    *,
    is_whole_ledger: bool,
) -> UsageScan:
    """Works out which days of a period can be read from the daily sums.

    A partly covered day qualifies if none of its spend is outside the period. That is usually true
    of today. A day with entries outside the range of seqs never qualifies.
    """
    since, until = period
    days_since, days_until = _midnight(since), _midnight(until) + _DAY
    before, after = await session.row(
        "spend_around_period",
        workspace_id=workspace_id,
        since=since,
        until=until,
        days_since=days_since,
        days_until=days_until,
    )
    if before:
        days_since += _DAY
    if after:
        days_until -= _DAY
    starts, ends = [since, max(days_until, days_since, since)], [min(days_since, until), until]
    scan = UsageScan(workspace_id, customer, days_since, days_until, [], starts, ends, *seqs)
    if not is_whole_ledger:
        for day, overlaps in await session.rows("days_beyond_seqs", **scan._asdict()):
            scan.unsummed_days.append(day)
            if overlaps:
                starts.append(day)
                ends.append(day + _DAY)
    return scan


async def count_usage_rows(session: Session, scan: UsageScan, sums: DailySums, limit: int) -> int:
    query = compiled(sums.fill("count_usage"))
    count: int = await session.value(query, limit=limit, **scan._asdict())
    return count


async def sum_usage(
    session: Session,
    scan: UsageScan,
    sums: DailySums,
    grouping: Grouping,
    agent_id: str | None,
    max_items: int,
) -> bytes | None:
    """Returns a report's items as a JSON array, or None if there are more than `max_items`."""
    fields, keys = grouping.fields, grouping.metadata_keys
    await session.script(source("prepare_for_usage"))
    items: bytes | None = await session.value(
        _usage_by_group(sums, len(fields), len(keys)),
        agent_id=agent_id,
        by_metadata=bool(keys),
        max_items=max_items,
        **scan._asdict(),
        **{f"by_{column}": column in fields for column in COLUMNS},
        **{f"key_{n}": key for n, key in enumerate(keys)},
        **{f"field_{n}": field for n, field in enumerate(fields)},
        **{f"json_name_{n}": msgspec.json.encode(field).decode() for n, field in enumerate(fields)},
        **{f"key_number_{n}": grouping.key_number(field) for n, field in enumerate(fields)},
    )
    return items


@cache
def _usage_by_group(sums: DailySums, fields: int, keys: int) -> Statement:
    """Depends only on how many fields there are, so that few statements are ever prepared."""
    values = ", ".join(f"metadata ->> :key_{n}::text" for n in range(keys))
    labels = [source("usage_label", n=str(n)) for n in range(fields)]
    label_fields = [source("usage_label_field", n=str(n)) for n in range(fields)]
    is_small = sums is DailySums.WITHOUT_METADATA
    text = source(
        "usage_by_group",
        lines=sums.fill("usage_without_metadata" if is_small else "usage_with_metadata"),
        metadata_values=f"ARRAY[{values}]" if keys else "NULL::text[]",
        labels="".join(f"{label} AS label_{n}, " for n, label in enumerate(labels)),
        label_fields="".join(f"{field} || " for field in label_fields),
        # Without fields there is one item, so any order will do.
        label_order=", ".join(f"label_{n}" for n in range(fields)) or "gross",
    )
    return compiled(text)


def _midnight(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)
