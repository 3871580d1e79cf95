"""Rules that set and delete alert rules, and change their state."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from runtally.contract import limits
from runtally.contract.alerts import AlertKind, SetAlertRule
from runtally.contract.errors import InvalidRequest, NotFound
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.alerts.rules.conditions import Reading
from runtally.features.workspaces.rules.agents import find_agent
from runtally.models.alerts import ALERT_RULES, AlertRuleState


def no_such_rule() -> NotFound:
    return NotFound("No alert rule has this name. GET /v1/alert-rules lists them.")


def set_rule(uow: UnitOfWork, name: str, body: SetAlertRule) -> str:
    """A changed rule keeps its state until it is next checked, so that it does not fire again."""
    stored, others = uow.get(AlertRuleState, name), _in_use(uow)
    agent = find_agent(uow, body.agent) if body.agent else None
    if stored is None or stored.deleted_at is not None:
        if len(others) >= limits.ALERT_RULES:
            raise InvalidRequest(
                f"This workspace has {limits.ALERT_RULES} alert rules, which is the limit. "
                "Delete one first."
            )
        stored = None
    rule = AlertRuleState(
        name=name,
        kind=body.kind,
        window_s=body.window_s,
        threshold=body.threshold,
        min_runs=(body.min_runs or 1) if body.kind is AlertKind.ERROR_RATE else None,
        agent_id=agent.id if agent else None,
        agent_name=agent.name if agent else None,
        run_name=body.run_name,
        customer=body.customer,
        revision=0,
        updated_at=uow.now,
        is_firing=False,
    )
    if stored is not None:
        rule.is_firing, rule.changed_at = stored.is_firing, stored.changed_at
        rule.last_value = stored.last_value if stored.kind is rule.kind else None
        if replace(rule, revision=stored.revision, updated_at=stored.updated_at) == stored:
            return name
    uow.save(rule)
    _note_change(uow, rule)
    uow.workspace.has_alert_rules = True
    return name


def delete_rule(uow: UnitOfWork, name: str) -> str:
    """A rule that is firing resolves, so that nothing goes on waiting for it. A retry is safe."""
    rule, others = uow.get(AlertRuleState, name), _in_use(uow)
    if rule is None:
        raise no_such_rule()
    if rule.deleted_at is None:
        if rule.is_firing:
            _emit(uow, rule, "alert.resolved", {"deleted": True})
        rule.deleted_at, rule.is_firing = uow.now, False
        _note_change(uow, rule)
        uow.workspace.has_alert_rules = len(others) > 1
    return name


def change_states(uow: UnitOfWork, changes: Iterable[tuple[AlertRuleState, Reading]]) -> list[bool]:
    """Skips a rule that has changed since it was measured, so that two checks emit one event.

    Returns whether each rule that did change is now firing.
    """
    found = [(uow.get(AlertRuleState, seen.name), seen, reading) for seen, reading in changes]
    states = []
    for rule, seen, reading in found:
        if rule is not None and rule.revision == seen.revision:
            rule.is_firing, rule.last_value = reading.is_firing, reading.value
            rule.changed_at = uow.now
            _note_change(uow, rule)
            facts = {"value": reading.value, **reading.facts}
            _emit(uow, rule, "alert.fired" if rule.is_firing else "alert.resolved", facts)
            states.append(rule.is_firing)
    return states


def _emit(uow: UnitOfWork, rule: AlertRuleState, type_: str, facts: dict[str, Any]) -> None:
    """The event has no `customer` of its own, since that customer's keys could then read it."""
    details = {
        "rule": rule.name,
        "kind": rule.kind,
        "window_s": rule.window_s,
        "threshold": rule.threshold,
        "agent": rule.agent_name,
        "run_name": rule.run_name,
        "customer": rule.customer,
        **facts,
    }
    event = uow.emit(type_, agent_id=rule.agent_id)
    event.details = {name: value for name, value in details.items() if value is not None}


def _note_change(uow: UnitOfWork, rule: AlertRuleState) -> None:
    rule.revision = uow.workspace.alerts_revision = uow.workspace.alerts_revision + 1


def _in_use(uow: UnitOfWork) -> list[AlertRuleState]:
    return uow.find(ALERT_RULES, "", lambda rule: rule.deleted_at is None)
