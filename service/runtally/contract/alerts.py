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
    """A rule watches the runs that match all of `agent`, `run_name` and `customer`."""

    kind: AlertKind
    """`error_rate` and `spend` fire above `threshold`. `missing_run` fires if no run completed in
    the window, and `waiting` if a run was queued or unanswered for all of it.
    """
    window_s: Annotated[float, Meta(ge=10, le=31 * 86_400)]
    """The length of the window, in seconds. It always ends now."""
    threshold: Annotated[float, Meta(ge=0, le=limits.METRIC_VALUE)] | None = None
    """For `error_rate`, a fraction from 0 to 1. For `spend`, in credits. Other kinds take none."""
    min_runs: Annotated[int, Meta(ge=1, le=1_000_000_000)] | None = None
    """For `error_rate`, how many runs must have ended in the window. By default 1."""
    agent: Identifier | None = None
    """Only runs of this agent, by name or id."""
    run_name: Identifier | None = None
    """Only runs with this name."""
    customer: CustomerId | None = None
    """Only runs of this customer."""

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
    """A rule, and whether it is firing."""

    name: str
    """The rule's name, unique in the workspace."""
    kind: str
    """`error_rate`, `spend`, `missing_run` or `waiting`."""
    window_s: float
    """The length of the window, in seconds."""
    state: str
    """`ok` or `firing`."""
    updated_at: datetime
    """When the rule's definition last changed."""
    threshold: float | None = None
    """For `error_rate`, a fraction from 0 to 1. For `spend`, an amount in credits."""
    min_runs: int | None = None
    """For `error_rate`, how many runs must have ended in the window."""
    agent: str | None = None
    """The agent that it is limited to."""
    run_name: str | None = None
    """The run name that it is limited to."""
    customer: str | None = None
    """The customer that it is limited to."""
    value: float | None = None
    """The measurement that last changed `state`. By kind: a fraction from 0 to 1, a spend in
    credits, a number of completed runs, or the longest wait in seconds.
    """
    changed_at: datetime | None = None
    """When `state` last changed."""
