"""Queries for alert rules, and for what they measure."""

from collections.abc import Iterable
from datetime import datetime
from enum import Enum
from functools import cache
from typing import NamedTuple, Self

from msgspec import Struct

from runtally.engine.postgres.database import Session, decode, decode_list
from runtally.engine.postgres.statements import Statement, compiled, source
from runtally.features.alerts.rules.conditions import Group, Wait
from runtally.features.runs.queries.reaping import due_parameters
from runtally.models.alerts import AlertRuleState
from runtally.models.liveness import Liveness


class WindowSource(Enum):
    """What a window sums. The value names its statements."""

    ENDINGS = ("endings_in_range", "endings_added", "endings_mark")
    SPEND = ("spend_in_range", "spend_added", "spend_mark")


class Filters(NamedTuple):
    """The values that some rules filter on."""

    agent_ids: tuple[str, ...]
    run_names: tuple[str, ...]
    customers: tuple[str, ...]

    @classmethod
    def of(cls, rules: Iterable[AlertRuleState]) -> Self:
        columns = zip(*((it.agent_id, it.run_name, it.customer) for it in rules), strict=True)
        return cls(*(tuple(sorted(set(column) - {None})) for column in columns))


class WindowMove(Struct):
    """Each of `sums` is a `Group`'s fields, an outcome, and the change in its amount."""

    mark: int
    expired_through: int
    slice_rows: int
    slice_first: datetime | None
    slice_last: datetime | None
    sums: list[tuple[str | None, str | None, str | None, str, int]]


async def read_rules(session: Session, workspace_id: str) -> list[AlertRuleState]:
    document = await session.value("read_alert_rules", workspace_id=workspace_id)
    return decode_list(AlertRuleState, document)


async def workspaces_with_rules(session: Session, liveness: Liveness) -> dict[str, tuple[int, int]]:
    """Returns the last `seq` and the `alerts_revision` of each workspace in the partition."""
    rows = await session.rows("workspaces_with_alert_rules", **due_parameters(liveness, (), 0))
    return {workspace_id: (last_seq, revision) for workspace_id, last_seq, revision in rows}


async def move_window(
    session: Session,
    workspace_id: str,
    source: WindowSource,
    filters: Filters,
    *,
    mark: int,
    since: datetime,
    target: datetime,
    limit: int,
) -> WindowMove:
    """Adds what came after `mark`, and moves the window's start from `since` towards `target`."""
    grows = target < since
    document = await session.value(
        _statement("move_window", source, grows),
        workspace_id=workspace_id,
        mark=mark,
        since=since,
        low=min(since, target),
        high=max(since, target),
        slice_sign=1 if grows else -1,
        limit=limit,
        **filters._asdict(),
    )
    return decode(WindowMove, document)


async def oldest_after(
    session: Session, workspace_id: str, source: WindowSource, since: datetime, until: datetime
) -> datetime | None:
    query = _statement("oldest_in_range", source, False)
    oldest: datetime | None = await session.value(
        query, workspace_id=workspace_id, low=since, high=until, run_names=()
    )
    return oldest


async def longest_waits(session: Session, workspace_id: str, filters: Filters) -> list[Wait]:
    document = await session.value("longest_waits", workspace_id=workspace_id, **filters._asdict())
    rows = decode(list[tuple[str | None, str | None, str | None, datetime, str]], document)
    return [Wait(Group(*row[:3]), *row[3:]) for row in rows]


@cache
def _statement(name: str, rows: WindowSource, newest_first: bool) -> Statement:
    direction = "DESC" if newest_first else "ASC"
    in_range, added, mark = (source(part, direction=direction) for part in rows.value)
    return compiled(source(name, direction=direction, in_range=in_range, added=added, mark=mark))
