"""Webhooks"""

from runtally.contract.base import Page, PageQuery
from runtally.contract.webhooks import (
    CreateWebhook,
    RotateSecret,
    UpdateWebhook,
    Webhook,
    WebhookAttempt,
)
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Outcome
from runtally.engine.service import Caller
from runtally.features.webhooks import service as webhooks
from runtally.http.routing import route


@route("create_webhook", "POST", "/v1/webhooks", Scope.ADMIN)
async def create_webhook(caller: Caller, body: CreateWebhook) -> Outcome[Webhook]:
    """Have later events sent to a URL, in order and at least once. Only this reply has `secret`."""
    return await webhooks.create_webhook(caller, body)


@route("list_webhooks", "GET", "/v1/webhooks", Scope.ADMIN)
async def list_webhooks(caller: Caller, query: PageQuery) -> Page[Webhook]:
    """List the webhooks, oldest first."""
    return await webhooks.list_webhooks(caller, query)


@route("get_webhook", "GET", "/v1/webhooks/{webhook}", Scope.ADMIN)
async def get_webhook(caller: Caller, webhook: str) -> Webhook:
    """Read a webhook, and how its deliveries are going."""
    return await webhooks.get_webhook(caller, webhook)


@route("update_webhook", "PATCH", "/v1/webhooks/{webhook}", Scope.ADMIN)
async def update_webhook(caller: Caller, webhook: str, body: UpdateWebhook) -> Webhook:
    """Change, disable or enable a webhook. If it was backing off, it is tried again at once."""
    return await webhooks.update_webhook(caller, webhook, body)


@route("delete_webhook", "DELETE", "/v1/webhooks/{webhook}", Scope.ADMIN)
async def delete_webhook(caller: Caller, webhook: str) -> None:
    """Delete a webhook, with its URL and secrets."""
    await webhooks.delete_webhook(caller, webhook)


@route("test_webhook", "POST", "/v1/webhooks/{webhook}/test", Scope.ADMIN)
async def send_test(caller: Caller, webhook: str) -> WebhookAttempt:
    """Send a `webhook.test` message now. The reply says whether the endpoint took it.

    Every request sends one, even if it repeats an `Idempotency-Key`.
    """
    return await webhooks.send_test(caller, webhook)


@route("rotate_webhook_secret", "POST", "/v1/webhooks/{webhook}/rotate-secret", Scope.ADMIN)
async def rotate_secret(caller: Caller, webhook: str, body: RotateSecret) -> Webhook:
    """Replace a webhook's secret. Only this reply has the new one."""
    return await webhooks.rotate_secret(caller, webhook, body)


@route("list_webhook_attempts", "GET", "/v1/webhooks/{webhook}/attempts", Scope.ADMIN)
async def list_attempts(caller: Caller, webhook: str, query: PageQuery) -> Page[WebhookAttempt]:
    """List a webhook's last 25 successful and last 25 failed attempts, newest first."""
    return await webhooks.list_attempts(caller, webhook, query)
