"""Statistics of runs: counts, durations and spend, by group."""

from datetime import date, datetime

from msgspec import UNSET, UnsetType, field

from runtally.contract.base import Choice, Identifier, Reply, Request, in_utc
from runtally.contract.runs import RunKind


class StatsGroup(Choice):
    AGENT = "agent"
    NAME = "name"
    STATUS = "status"
    CAUSE = "cause"
    DAY = "day"
    HOUR = "hour"


class StatsQuery(Request, kw_only=True):
    """Covers a range of `started_at`: `from` is inclusive and `to` is exclusive."""

    group_by: list[StatsGroup] = []
    from_: datetime | None = field(default=None, name="from")
    to: datetime | None = None
    agent: Identifier | None = None
    kind: RunKind | None = None

    def __post_init__(self) -> None:
        self.from_, self.to = in_utc(self.from_), in_utc(self.to)
        if self.from_ is not None and self.to is not None and self.from_ > self.to:
            raise ValueError("`from` is later than `to`: swap them")


class StatsItem(Reply, kw_only=True):
    """One group of runs. It has a field for each `group_by` value."""

    agent: str | UnsetType = UNSET
    name: str | UnsetType | None = UNSET
    status: str | UnsetType = UNSET
    cause: str | UnsetType | None = UNSET
    day: date | UnsetType = UNSET
    hour: datetime | UnsetType = UNSET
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
