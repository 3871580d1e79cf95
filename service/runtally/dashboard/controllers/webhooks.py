"""One webhook's page: its recent attempts, and the forms that test and change it."""

from functools import partial
from typing import Any
from uuid import uuid4

from litestar import Controller, Response, get, post
from litestar.params import FromPath

from runtally.contract.base import PageQuery
from runtally.contract.webhooks import RotateSecret, UpdateWebhook
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.forms import Form, FormHandler, submit_form, with_idempotency_key
from runtally.dashboard.guards import require_admin, require_csrf_token, require_session
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest
from runtally.dashboard.responses import HtmlPage
from runtally.engine.service import Caller
from runtally.features.webhooks import service as webhooks


class WebhookController(Controller):
    path = DASHBOARD_PATH + "/settings/webhooks/{webhook_id:str}"
    guards = [require_session, require_admin]

    @get()
    async def show_webhook(self, viewer: CurrentViewer, webhook_id: FromPath[str]) -> HtmlPage:
        return await _webhook_page(viewer.caller, webhook_id)

    @post(guards=[require_csrf_token])
    async def change_webhook(
        self, request: DashboardRequest, viewer: CurrentViewer, webhook_id: FromPath[str]
    ) -> Response[Any]:
        caller = viewer.caller

        async def test(_: Form) -> dict[str, Any]:
            return {"tested": await webhooks.send_test(caller, webhook_id)}

        async def switch(form: Form) -> None:
            change = UpdateWebhook(enabled="enabled" in form)
            await webhooks.update_webhook(caller, webhook_id, change)

        async def rotate(form: Form) -> dict[str, Any]:
            rotated = await webhooks.rotate_secret(
                with_idempotency_key(caller, form), webhook_id, RotateSecret()
            )
            return {"rotated": rotated}

        handlers: dict[str, FormHandler] = {"test": test, "switch": switch, "rotate": rotate}
        return await submit_form(request, handlers, partial(_webhook_page, caller, webhook_id))


async def _webhook_page(caller: Caller, webhook_id: str) -> HtmlPage:
    context = {
        "webhook": await webhooks.get_webhook(caller, webhook_id),
        "attempts": (await webhooks.list_attempts(caller, webhook_id, PageQuery(limit=100))).items,
        "form_id": uuid4(),
    }
    return HtmlPage("webhook.html", context=context)
