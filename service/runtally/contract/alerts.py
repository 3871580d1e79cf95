"""Alert rules: conditions on a workspace's runs and spend, whose changes are events."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from runtally.contract import limits
from runtally.contract.base import CUSTOMER_PATTERN, Choice, CustomerId, Identifier, Reply, Request

RuleName = Annotated[
    str, Meta(min_length=1, max_length=limits.IDENTIFIER_CHARS, pattern=CUSTOMER_PATTERN)
]


class AlertKind(Choice):
    ERROR_RATE = "error_rate"
    SPEND = "spend"
    MISSING_RUN = "missing_run"
    WAITING = "waiting"


class SetAlertRule(Request, kw_only=True):
    """A rule watches the runs that match all of `agent`, `run_name` and `customer`.

    `threshold` is a share from 0 to 1 for `error_rate`, and credits (micro-USD) for `spend`. The
    other kinds take none. `min_runs`, by default 1, is for `error_rate`.
    """

    kind: AlertKind
    window_s: Annotated[float, Meta(ge=10, le=31 * 86_400)]
    threshold: Annotated[float, Meta(ge=0, le=limits.METRIC_VALUE)] | None = None
    min_runs: Annotated[int, Meta(ge=1, le=1_000_000_000)] | None = None
    agent: Identifier | None = None
    run_name: Identifier | None = None
    customer: CustomerId | None = None

    def __post_init__(self) -> None:
        needs_threshold = self.kind in (AlertKind.ERROR_RATE, AlertKind.SPEND)
        if needs_threshold != (self.threshold is not None):
            verb = "needs a" if needs_threshold else "takes no"
            raise ValueError(f"A rule of kind {self.kind} {verb} `threshold`")
        if self.kind is not AlertKind.ERROR_RATE and self.min_runs is not None:
            raise ValueError("Only a rule of kind error_rate takes `min_runs`")
        if self.kind is AlertKind.ERROR_RATE and (self.threshold or 0) > 1:
            raise ValueError("An error rate's `threshold` is a share from 0 to 1: 0.05 is 5%")
        if self.kind is AlertKind.SPEND and (self.threshold or 0) % 1:
            raise ValueError("A spend's `threshold` is in whole credits: 1000000 is one dollar")


class AlertRule(Reply, kw_only=True):
    """`state` is `ok` or `firing`. `value` is the one that changed it, at `changed_at`."""

    name: str
    kind: str
    window_s: float
    state: str
    updated_at: datetime
    threshold: float | None = None
    min_runs: int | None = None
    agent: str | None = None
    run_name: str | None = None
    customer: str | None = None
    value: float | None = None
    changed_at: datetime | None = None
