"""Sets, reads and deletes alert rules."""

import msgspec

from runtally.contract import limits
from runtally.contract.alerts import AlertRule, RuleName, SetAlertRule
from runtally.contract.base import Page, PageQuery
from runtally.contract.codec.cursors import page_of
from runtally.contract.errors import InvalidRequest
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, no_reply
from runtally.engine.service import Caller
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.alerts import queries
from runtally.features.alerts.rules import definitions as rules
from runtally.models.alerts import AlertRuleState


async def set_alert_rule(caller: Caller, name: str, body: SetAlertRule) -> AlertRule:
    command = Command(lambda uow: rules.set_rule(uow, name, body), _reply)
    return (await caller.submit(command, "alert", _checked(name), body, scope=Scope.ADMIN)).value


async def delete_alert_rule(caller: Caller, name: str) -> None:
    command = Command(lambda uow: rules.delete_rule(uow, name), no_reply)
    await caller.submit(command, "delete_alert", _checked(name), scope=Scope.ADMIN)


async def get_alert_rule(caller: Caller, name: str) -> AlertRule:
    found = [rule for rule in await _read_all(caller) if rule.name == name]
    if not found:
        raise rules.no_such_rule()
    return found[0]


async def list_alert_rules(caller: Caller, query: PageQuery) -> Page[AlertRule]:
    scope = ("alert_rules", caller.workspace_id)
    return page_of(await _read_all(caller), query, lambda rule: rule.name, str, *scope)


async def _read_all(caller: Caller) -> list[AlertRule]:
    async with caller.database.reading() as session:
        return list(map(_view, await queries.read_rules(session, caller.workspace_id)))


def _checked(name: str) -> str:
    try:
        return msgspec.convert(name, RuleName)
    except msgspec.ValidationError:
        raise InvalidRequest(
            f"A rule's name is 1 to {limits.IDENTIFIER_CHARS} characters, without `/` or NUL."
        ) from None


def _reply(uow: UnitOfWork, name: str) -> AlertRule:
    rule = uow.get(AlertRuleState, name)
    if rule is None:  # not loaded yet
        raise rules.no_such_rule()
    return _view(rule)


def _view(rule: AlertRuleState) -> AlertRule:
    return AlertRule(
        name=rule.name,
        kind=rule.kind,
        window_s=rule.window_s,
        threshold=rule.threshold,
        min_runs=rule.min_runs,
        agent=rule.agent_name,
        run_name=rule.run_name,
        customer=rule.customer,
        state="firing" if rule.is_firing else "ok",
        value=rule.last_value,
        changed_at=rule.changed_at,
        updated_at=rule.updated_at,
    )
