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
    """Covers a range of `started_at`."""

    group_by: list[StatsGroup] = []
    """The fields to group by, separated by commas. By default there is one group."""
    agent: Identifier | None = None
    """Only this agent's runs, by name or id."""
    kind: RunKind | None = None
    """Only runs of this kind."""
    customer: CustomerId | None = None
    """Only this customer's runs."""


class StatsItem(Reply, kw_only=True):
    """One group of runs. It has a field for each `group_by` value. A rate or a percentile is null
    if no run counts towards it.
    """

    agent: str | UnsetType = UNSET
    """The name of the group's agent."""
    name: str | UnsetType | None = UNSET
    """The name of its runs. Null for runs without one."""
    status: str | UnsetType = UNSET
    """The status of its runs."""
    cause: str | UnsetType | None = UNSET
    """The `cause` of its runs. Null for runs without one."""
    day: date | UnsetType = UNSET
    """The UTC day on which its runs started."""
    hour: datetime | UnsetType = UNSET
    """The start of the hour in which its runs started."""
    customer: str | UnsetType | None = UNSET
    """The customer of its runs. Null for runs without one."""
    runs: int
    """The number of runs, live ones too. Each attempt is a run."""
    completed: int
    """How many ended as `completed`."""
    errors: int
    """How many ended as `error`."""
    cancelled: int
    """How many ended as `cancelled`."""
    error_rate: float | None
    """`errors` divided by all the runs that ended, from 0 to 1."""
    duration_p50_ms: float | None
    """The median time from `running_at` to `ended_at`, pauses included, in milliseconds."""
    duration_p95_ms: float | None
    """The 95th percentile of that time, in milliseconds."""
    queue_wait_p95_ms: float | None
    """The 95th percentile of the wait of queued runs that have started, in milliseconds."""
    credits: int
    """The runs' own charges less their refunds, in credits."""


class Stats(Reply, kw_only=True):
    items: list[StatsItem]
    """One item for each group that has runs, sorted by the `group_by` fields."""
    from_: datetime = field(name="from")
    """The start of the period, inclusive."""
    to: datetime
    """The end of the period, exclusive."""
