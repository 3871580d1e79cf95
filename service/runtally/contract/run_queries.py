"""The queries that read and list runs."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from runtally.contract.base import (
    Choice,
    CustomerId,
    Identifier,
    PageQuery,
    Request,
    Uuid,
    WaitSeconds,
    in_utc,
)
from runtally.contract.runs import InputStatus, Origin, RunKind, RunStatus, Source


class View(Choice):
    OVERVIEW = "overview"


class Order(Choice):
    NEWEST = "newest"
    OLDEST = "oldest"


class RunsQuery(PageQuery, kw_only=True):
    """Filters for listing runs. A run must match every filter given."""

    agent: Identifier | None = None
    """Only this agent's runs, by name or id."""
    status: list[RunStatus] = []
    """Only runs with one of these statuses, separated by commas."""
    kind: RunKind | None = None
    """Only runs of this kind."""
    name: str | None = None
    """Only runs with exactly this name."""
    origin: Origin | None = None
    """Only runs with this origin."""
    source: Source | None = None
    """Only runs with this source."""
    session_id: Identifier | None = None
    """Only the runs of this conversation."""
    parent_run_id: Uuid | None = None
    """Only the direct children of this run. It takes the full id."""
    has_parent: bool | None = None
    """Only child runs, or if false, only runs without a parent."""
    input_status: InputStatus | None = None
    """Only runs whose latest question is in this state."""
    cause: Identifier | None = None
    """Only runs that ended with this `cause`."""
    worker: Identifier | None = None
    """Only runs that this worker holds, or last held."""
    key: Identifier | None = None
    """Only the test runs of this CI build."""
    branch: Identifier | None = None
    """Only the test runs of this branch."""
    commit: Identifier | None = None
    """Only the test runs of exactly this commit."""
    has_failures: bool | None = None
    """Only runs with a failed or errored result, or if false, only runs with none."""
    started_after: datetime | None = None
    """Only runs with a later `started_at`."""
    started_before: datetime | None = None
    """Only runs with an earlier `started_at`."""
    metadata: tuple[Annotated[str, Meta(description="KEY:VALUE")], ...] = ()
    """Only runs with this pair in `metadata`, as KEY:VALUE. It may be repeated."""
    annotation: tuple[Annotated[str, Meta(description="KEY:VALUE")], ...] = ()
    """Only runs with this pair in `annotations`, as KEY:VALUE. It may be repeated."""
    view: View | None = None
    """`overview` lists the newest 100 runs without a parent, then older live ones."""
    order: Order = Order.NEWEST
    """The order, by `started_at`."""
    customer: CustomerId | None = None
    """Only this customer's runs."""

    def __post_init__(self) -> None:
        self.started_after = in_utc(self.started_after)
        self.started_before = in_utc(self.started_before)
        for name, pairs in ("metadata", self.metadata), ("annotation", self.annotation):
            for pair in pairs:
                if ":" not in pair:
                    raise ValueError(f"`{name}` takes KEY:VALUE, not {pair!r}")


class Until(Choice):
    ENDED = "ended"
    PAUSED = "paused"
    ANSWERED = "answered"


class RunQuery(Request, kw_only=True):
    wait_s: WaitSeconds = 0
    """How long to wait for `until`, in seconds. The reply is a 200 either way."""
    until: Until = Until.ENDED
    """What to wait for. A run that has ended meets every condition."""
