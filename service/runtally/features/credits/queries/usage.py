"""Queries that sum usage. Run all the queries for one usage report in the same snapshot."""

from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import Statement, compiled, source
from runtally.features.credits.rules.grouping import COLUMNS, Grouping

_DAY = timedelta(days=1)


class UsagePeriod(NamedTuple):
    """A time range, and the midnights between which it can be read from the daily sums."""

    since: datetime
    until: datetime
    days_since: datetime
    days_until: datetime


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
    session: Session, workspace_id: str, period: UsagePeriod, limit: int
) -> int:
    count: int = await session.value(
        "count_usage", workspace_id=workspace_id, limit=limit, **period._asdict()
    )
    return count


async def sum_usage(
    session: Session,
    workspace_id: str,
    period: UsagePeriod,
    grouping: Grouping,
    agent_id: str | None,
    limit: int,
) -> str | None:
    """Returns a JSON list of `UsageLine`.

    It may be long, so the caller decodes it after releasing the snapshot.
    """
    keys = grouping.metadata_keys
    await session.script(source("prepare_for_usage"))
    document: str | None = await session.value(
        _usage_by_group(len(keys)),
        workspace_id=workspace_id,
        agent_id=agent_id,
        by_metadata=bool(keys),
        limit=limit,
        **period._asdict(),
        **{f"by_{column}": column in grouping.fields for column in COLUMNS},
        **{f"key_{index}": key for index, key in enumerate(keys)},
    )
    return document


@cache
def _usage_by_group(keys: int) -> Statement:
    values = ", ".join(f"metadata ->> :key_{index}::text" for index in range(keys))
    return compiled(source("usage_by_group", labels=f"ARRAY[{values}]::text[]"))


def _midnight(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)
