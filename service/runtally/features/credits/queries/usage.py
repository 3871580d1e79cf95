"""Queries that sum usage. Run all the queries for one usage report in the same snapshot."""

from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache
from typing import NamedTuple

import msgspec

from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import Statement, compiled, source, statement
from runtally.features.credits.rules.grouping import COLUMNS, Grouping

_DAY = timedelta(days=1)


class UsagePeriod(NamedTuple):
    """A time range, and the midnights between which it can be read from the daily sums."""

    since: datetime
    until: datetime
    days_since: datetime
    days_until: datetime


class LedgerSize(NamedTuple):
    """`tail_entries` are the newest entries, which usage_totals does not include yet."""

    entries: int
    tail_entries: int


class DailySums(StrEnum):
    """Where whole days are read from. Each value ends the names of its statements."""

    WITH_METADATA = "with_metadata"
    WITHOUT_METADATA = "without_metadata"


async def read_ledger_size(session: Session, workspace_id: str) -> LedgerSize:
    return LedgerSize(*await session.row("read_ledger_size", workspace_id=workspace_id))


async def read_clock(session: Session, workspace_id: str) -> datetime:
    now: datetime = await session.value("read_workspace_clock", workspace_id=workspace_id)
    return now


async def find_period(
    session: Session, workspace_id: str, since: datetime, until: datetime
) -> UsagePeriod:
    """Works out which days of a time range can be read from the daily sums.

    A partly covered day qualifies if none of its spend is outside the range. That is usually true
    of today.
    """
    rounded_out = UsagePeriod(since, until, _midnight(since), _midnight(until) + _DAY)
    before, after = await session.row(
        "spend_around_period", workspace_id=workspace_id, **rounded_out._asdict()
    )
    return rounded_out._replace(
        days_since=rounded_out.days_since + _DAY if before else rounded_out.days_since,
        days_until=rounded_out.days_until - _DAY if after else rounded_out.days_until,
    )


async def count_usage_rows(
    session: Session, workspace_id: str, period: UsagePeriod, sums: DailySums, limit: int
) -> int:
    query = statement("count_usage", whole_days=f"whole_days_{sums}")
    count: int = await session.value(
        query, workspace_id=workspace_id, limit=limit, **period._asdict()
    )
    return count


async def sum_usage(
    session: Session,
    workspace_id: str,
    period: UsagePeriod,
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
        workspace_id=workspace_id,
        agent_id=agent_id,
        by_metadata=bool(keys),
        max_items=max_items,
        **period._asdict(),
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
    text = source(
        "usage_by_group",
        lines=source(f"usage_{sums}"),
        metadata_values=f"ARRAY[{values}]" if keys else "NULL::text[]",
        labels="".join(f"{label} AS label_{n}, " for n, label in enumerate(labels)),
        label_fields="".join(f"{field} || " for field in label_fields),
        # Without fields there is one item, so any order will do.
        label_order=", ".join(f"label_{n}" for n in range(fields)) or "gross",
    )
    return compiled(text)


def _midnight(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)
