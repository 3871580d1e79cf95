"""Webhooks. Every method needs an admin key."""

from collections.abc import AsyncGenerator
from types import NoneType
from typing import Unpack

from runtally.client.arguments import WebhookChanges, WebhookOptions
from runtally.client.session import RouteGroup
from runtally.client.wire import new_id, path_segment
from runtally.contract.base import Page
from runtally.contract.webhooks import DEFAULT_OVERLAP_S, Webhook, WebhookAttempt

# The service waits this long for an endpoint's reply.
TEST_EXTRA_TIMEOUT_S = 11


class WebhookRoutes(RouteGroup):
    async def create_webhook(self, url: str, **options: Unpack[WebhookOptions]) -> Webhook:
        """Has later events sent to `url`. The webhook's `secret` is returned only once."""
        created = await self._session.call(
            "POST", "/v1/webhooks", Webhook, body={"url": url, **options}, idempotency_key=new_id()
        )
        if created.secret is None:  # the response that had it was lost
            return await WebhookRoutes.rotate_webhook_secret(self, created.id, overlap_s=0)
        return created

    async def update_webhook(self, webhook_id: str, **changes: Unpack[WebhookChanges]) -> Webhook:
        """Changes the given fields. None removes a filter."""
        return await self._session.call(
            "PATCH", _path(webhook_id), Webhook, body=changes, idempotency_key=new_id()
        )

    async def rotate_webhook_secret(
        self, webhook_id: str, *, overlap_s: float = DEFAULT_OVERLAP_S
    ) -> Webhook:
        """Returns the webhook with a new `secret`. The old one also signs for `overlap_s`."""
        # No idempotency key, so that a retry makes another secret in place of a lost one.
        path = f"{_path(webhook_id)}/rotate-secret"
        return await self._session.call("POST", path, Webhook, body={"overlap_s": overlap_s})

    async def test_webhook(self, webhook_id: str) -> WebhookAttempt:
        """Sends a test message, and returns how that went."""
        path = f"{_path(webhook_id)}/test"
        return await self._session.call(
            "POST", path, WebhookAttempt, extra_timeout_s=TEST_EXTRA_TIMEOUT_S
        )

    async def delete_webhook(self, webhook_id: str) -> None:
        """Deletes a webhook."""
        await self._session.call("DELETE", _path(webhook_id), NoneType)

    async def get_webhook(self, webhook_id: str) -> Webhook:
        """Returns a webhook, with its cursor and any failure."""
        return await self._session.call("GET", _path(webhook_id), Webhook)

    async def list_webhooks(self, *, limit: int = 20, cursor: str | None = None) -> Page[Webhook]:
        """Returns one page of webhooks, oldest first."""
        query = {"limit": limit, "cursor": cursor}
        return await self._session.call("GET", "/v1/webhooks", Page[Webhook], query=query)

    def iter_webhooks(self) -> AsyncGenerator[Webhook, None]:
        """Yields every webhook."""
        return self._session.paginate("/v1/webhooks", Page[Webhook], {"limit": 100})

    async def list_webhook_attempts(
        self, webhook_id: str, *, limit: int = 20, cursor: str | None = None
    ) -> Page[WebhookAttempt]:
        """Returns one page of a webhook's recent attempts, newest first."""
        path, query = f"{_path(webhook_id)}/attempts", {"limit": limit, "cursor": cursor}
        return await self._session.call("GET", path, Page[WebhookAttempt], query=query)


def _path(webhook_id: str) -> str:
    return f"/v1/webhooks/{path_segment(webhook_id)}"
