"""Statistics of runs: counts, durations and spend, by group."""

from datetime import date, datetime

from msgspec import UNSET, UnsetType, field

from runtally.contract.base import Choice, CustomerId, Identifier, Reply, TimeRangeQuery
from runtally.contract.runs import RunKind


class StatsGroup(Choice):
    AGENT = "agent"
    NAME = "name"
    STATUS = "status"
    CAUSE = "cause"
    DAY = "day"
    HOUR = "hour"
    CUSTOMER = "customer"


class StatsQuery(TimeRangeQuery, kw_only=True):
    """Covers a range of `started_at`: `from` is inclusive and `to` is exclusive."""

    group_by: list[StatsGroup] = []
    agent: Identifier | None = None
    kind: RunKind | None = None
    customer: CustomerId | None = None


class StatsItem(Reply, kw_only=True):
    """One group of runs. It has a field for each `group_by` value."""

    agent: str | UnsetType = UNSET
    name: str | UnsetType | None = UNSET
    status: str | UnsetType = UNSET
    cause: str | UnsetType | None = UNSET
    day: date | UnsetType = UNSET
    hour: datetime | UnsetType = UNSET
    customer: str | UnsetType | None = UNSET
    runs: int
    completed: int
    errors: int
    cancelled: int
    error_rate: float | None
    duration_p50_ms: float | None
    duration_p95_ms: float | None
    queue_wait_p95_ms: float | None
    credits: int


class Stats(Reply, kw_only=True):
    items: list[StatsItem]
    from_: datetime = field(name="from")
    to: datetime
