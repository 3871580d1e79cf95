"""A workspace's keys, alert rules and webhooks, for admins."""

from decimal import Decimal
from functools import partial
from typing import Annotated, Any
from uuid import uuid4

from litestar import Controller, Response, get, post
from msgspec import Meta

from runtally.contract import limits
from runtally.contract.alerts import AlertKind, SetAlertRule
from runtally.contract.base import PageQuery, Request
from runtally.contract.errors import InvalidRequest
from runtally.contract.events import EVENT_TYPES
from runtally.contract.webhooks import CreateWebhook
from runtally.contract.workspaces import CreateKey
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.filters import MICRO_USD
from runtally.dashboard.forms import (
    Form,
    FormHandler,
    exact_field,
    stripped,
    submit_form,
    with_idempotency_key,
)
from runtally.dashboard.guards import require_admin, require_csrf_token, require_session
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest, validate
from runtally.dashboard.responses import HtmlPage
from runtally.engine.service import Caller
from runtally.features.alerts.service import delete_alert_rule, list_alert_rules, set_alert_rule
from runtally.features.webhooks.service import create_webhook, delete_webhook, list_webhooks
from runtally.features.workspaces.service import create_key, list_keys, revoke_key

KEYS_PER_PAGE = 100


class _AlertForm(Request):
    """The numbers of a rule, in the units that people use."""

    minutes: Annotated[float, Meta(ge=1, le=31 * 24 * 60)]
    threshold: Annotated[float, Meta(ge=0, le=10**9)] | None = None


class SettingsController(Controller):
    path = DASHBOARD_PATH + "/settings"
    guards = [require_session, require_admin]

    @get()
    async def show_settings(self, request: DashboardRequest, viewer: CurrentViewer) -> HtmlPage:
        return await _settings_page(request, viewer.caller)

    @post(guards=[require_csrf_token])
    async def change_settings(
        self, request: DashboardRequest, viewer: CurrentViewer
    ) -> Response[Any]:
        handlers: dict[str, FormHandler] = {
            name: partial(handler, viewer.caller) for name, handler in _HANDLERS.items()
        }
        return await submit_form(request, handlers, partial(_settings_page, request, viewer.caller))


async def _settings_page(request: DashboardRequest, caller: Caller) -> HtmlPage:
    cursor = request.query_fields().get("cursor")
    context = {
        "keys": await list_keys(caller, PageQuery(limit=KEYS_PER_PAGE, cursor=cursor)),
        "cursor": cursor,
        "own_key_id": caller.key.id,
        "webhooks": (await list_webhooks(caller, PageQuery(limit=limits.WEBHOOKS))).items,
        "event_types": EVENT_TYPES,
        "rules": (await list_alert_rules(caller, PageQuery(limit=limits.ALERT_RULES))).items,
        "form_id": uuid4(),
    }
    return HtmlPage("settings.html", context=context)


async def _create_key(caller: Caller, form: Form) -> dict[str, Any]:
    body = validate(CreateKey, name=stripped(form, "name"), scope=form.get("scope"))
    return {"new_key": (await create_key(with_idempotency_key(caller, form), body)).value}


async def _revoke_key(caller: Caller, form: Form) -> None:
    await revoke_key(caller, form.get("id", ""))


async def _create_webhook(caller: Caller, form: Form) -> dict[str, Any]:
    body = validate(
        CreateWebhook,
        url=stripped(form, "url"),
        format=form.get("format"),
        agent=stripped(form, "agent"),
        types=[name for name in EVENT_TYPES if name in form] or None,
    )
    return {"new_webhook": (await create_webhook(with_idempotency_key(caller, form), body)).value}


async def _delete_webhook(caller: Caller, form: Form) -> None:
    await delete_webhook(caller, form.get("id", ""))


async def _set_alert_rule(caller: Caller, form: Form) -> None:
    typed = validate(
        _AlertForm, **{name: stripped(form, name) for name in ("minutes", "threshold")}
    )
    body = validate(
        SetAlertRule,
        window_s=60 * typed.minutes,
        threshold=_threshold(form.get("kind"), typed.threshold),
        **{
            name: stripped(form, name)
            for name in ("kind", "agent", "run_name", "customer", "min_runs")
        },
    )
    await set_alert_rule(caller, stripped(form, "name") or "", body)


def _threshold(kind: str | None, typed: float | None) -> float | None:
    """Converts a percentage to a share, and dollars to credits."""
    if typed is None:
        return None
    if kind == AlertKind.SPEND:
        return round(Decimal(str(typed)) * MICRO_USD)
    if kind == AlertKind.ERROR_RATE and typed > 100:
        raise InvalidRequest("An error rate's `threshold` is a percentage, from 0 to 100.")
    return float(Decimal(str(typed)) / 100)


async def _delete_alert_rule(caller: Caller, form: Form) -> None:
    await delete_alert_rule(caller, exact_field(form, "rule"))


_HANDLERS = {
    "create_key": _create_key,
    "revoke_key": _revoke_key,
    "create_webhook": _create_webhook,
    "delete_webhook": _delete_webhook,
    "set_alert": _set_alert_rule,
    "delete_alert": _delete_alert_rule,
}
