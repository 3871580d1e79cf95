"""Decides whether a rule's condition holds, given the sums of its window."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from runtally.contract.alerts import AlertKind
from runtally.contract.credits import EntryKind
from runtally.contract.runs import RunStatus
from runtally.models.alerts import AlertRuleState
from runtally.models.liveness import LONG_OUTAGE, Liveness


class Group(NamedTuple):
    """Runs that every rule treats alike. A value that no rule names is None."""

    agent_id: str | None
    run_name: str | None
    customer: str | None

    def matches(self, rule: AlertRuleState) -> bool:
        wanted = rule.agent_id, rule.run_name, rule.customer
        return all(value in (None, own) for value, own in zip(wanted, self, strict=True))


# Counts of ended runs by status, or credits by kind of ledger entry.
Sums = Mapping[Group, Counter[str]]


class Wait(NamedTuple):
    group: Group
    since: datetime
    run_id: str


class Reading(NamedTuple):
    """`due_at` is when time alone will change it, if the window's rows do not show that."""

    is_firing: bool
    value: float
    facts: dict[str, Any]
    due_at: datetime | None = None


def read_sums(rule: AlertRuleState, sums: Sums, liveness: Liveness) -> Reading:
    totals: Counter[str] = Counter()
    for group, amounts in sums.items():
        if group.matches(rule):
            totals.update(amounts)
    if rule.kind is AlertKind.SPEND:
        credits = totals[EntryKind.CHARGE] - totals[EntryKind.REFUND]
        return Reading(credits > (rule.threshold or 0), credits, {})
    if rule.kind is AlertKind.MISSING_RUN:
        return _missing_run(rule, totals[RunStatus.COMPLETED], liveness)
    runs, errors = totals.total(), totals[RunStatus.ERROR]
    rate = errors / runs if runs else 0
    is_firing = runs >= (rule.min_runs or 1) and rate > (rule.threshold or 0)
    return Reading(is_firing, rate, {"runs": runs, "errors": errors})


def read_waits(rule: AlertRuleState, waits: Iterable[Wait], now: datetime) -> Reading:
    matching = (wait for wait in waits if wait.group.matches(rule))
    longest = min(matching, key=lambda wait: wait.since, default=None)
    if longest is None:
        return Reading(False, 0, {})
    waited_s = round(max((now - longest.since).total_seconds(), 0), 3)
    if now < (due_at := longest.since + rule.window):
        return Reading(False, waited_s, {}, due_at)
    return Reading(True, waited_s, {"run_id": longest.run_id})


def _missing_run(rule: AlertRuleState, completed: int, liveness: Liveness) -> Reading:
    """A long outage may have lost the run's report, and after a short one it is still to come."""
    if completed or rule.is_firing:
        return Reading(not completed, completed, {})
    trusted_at = liveness.resumed_at + min(rule.window, LONG_OUTAGE)
    if liveness.long_outage_ended_at is not None:
        trusted_at = max(trusted_at, liveness.long_outage_ended_at + rule.window)
    is_trusted = liveness.now >= trusted_at
    return Reading(is_trusted, 0, {}, None if is_trusted else trusted_at)
