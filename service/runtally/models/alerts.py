"""The stored record of an alert rule, with its state."""

from datetime import datetime, timedelta
from typing import ClassVar

from runtally.contract.alerts import AlertKind
from runtally.models.records import Lookup, Record


class AlertRuleState(Record, kw_only=True):
    """`revision` is the workspace's `alerts_revision` at its last change, of state too.

    `last_value` is the one that last changed its state.
    """

    table: ClassVar[str] = "alert_rules"
    primary_key: ClassVar[tuple[str, ...]] = ("name",)

    name: str
    kind: AlertKind
    window_s: float
    revision: int
    updated_at: datetime
    is_firing: bool
    threshold: float | None = None
    min_runs: int | None = None
    agent_id: str | None = None
    agent_name: str | None = None
    run_name: str | None = None
    customer: str | None = None
    last_value: float | None = None
    changed_at: datetime | None = None
    deleted_at: datetime | None = None

    @property
    def identity(self) -> str:
        return self.name

    @property
    def window(self) -> timedelta:
        return timedelta(seconds=self.window_s)


ALERT_RULES = Lookup("alert_rules_in_use", AlertRuleState)
