"""Alerts"""

from runtally.contract.alerts import AlertRule, SetAlertRule
from runtally.contract.base import Page, PageQuery
from runtally.contract.workspaces import Scope
from runtally.engine.service import Caller
from runtally.features.alerts import service as alerts
from runtally.http.routing import route


@route("set_alert_rule", "PUT", "/v1/alert-rules/{name}", Scope.ADMIN)
async def set_alert_rule(caller: Caller, name: str, body: SetAlertRule) -> AlertRule:
    """Create or replace a rule. A change of its state emits `alert.fired` or `alert.resolved`."""
    return await alerts.set_alert_rule(caller, name, body)


@route("list_alert_rules", "GET", "/v1/alert-rules", Scope.READ)
async def list_alert_rules(caller: Caller, query: PageQuery) -> Page[AlertRule]:
    """List the rules by name, each with its state."""
    return await alerts.list_alert_rules(caller, query)


@route("get_alert_rule", "GET", "/v1/alert-rules/{name}", Scope.READ)
async def get_alert_rule(caller: Caller, name: str) -> AlertRule:
    """Read a rule, and whether it is firing."""
    return await alerts.get_alert_rule(caller, name)


@route("delete_alert_rule", "DELETE", "/v1/alert-rules/{name}", Scope.ADMIN)
async def delete_alert_rule(caller: Caller, name: str) -> None:
    """Delete a rule. If it is firing, it resolves."""
    await alerts.delete_alert_rule(caller, name)
