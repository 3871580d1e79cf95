"""Builds a message's body, and signs it as the Standard Webhooks specification says."""

import hmac
from base64 import b64decode, b64encode
from collections.abc import Iterable
from datetime import datetime

import msgspec
from msgspec.structs import replace

from runtally.contract.webhooks import WebhookData, WebhookFormat
from runtally.models.webhooks import WebhookState
from runtally.render.slack import slack_message

SECRET_PREFIX = "whsec_"
SECRET_BYTES = 32


def secret_from(random_bytes: bytes) -> str:
    return SECRET_PREFIX + b64encode(random_bytes).decode()


def message_id(webhook: WebhookState, subject: int | str) -> str:
    """The same for every attempt at one event, so that a receiver can drop repeats."""
    return f"msg_{webhook.id.replace('-', '')}_{subject}"


def body_of(
    webhook: WebhookState, event: WebhookData, workspace_id: str, public_url: str | None
) -> bytes:
    page = f"/runs/{event.run_id}" if event.run_id else ""
    page = page or (f"/agents/{event.agent_id}" if event.agent_name and event.agent_id else "")
    link = f"{public_url or webhook.base_url}/dashboard{page}"
    data = replace(event, workspace_id=workspace_id, dashboard_url=link)
    if webhook.format is WebhookFormat.SLACK:
        return msgspec.json.encode(slack_message(data))
    return msgspec.json.encode({"type": event.type, "timestamp": event.at, "data": data})


def secrets_of(webhook: WebhookState, now: datetime) -> list[str]:
    return [webhook.secret, *(old.secret for old in webhook.unexpired_old_secrets(now))]


def signed_headers(secrets: Iterable[str], id_: str, timestamp: int, body: bytes) -> dict[str, str]:
    content = f"{id_}.{timestamp}.".encode() + body
    keys = (b64decode(secret.removeprefix(SECRET_PREFIX)) for secret in secrets)
    signatures = (b64encode(hmac.digest(key, content, "sha256")).decode() for key in keys)
    return {
        "webhook-id": id_,
        "webhook-timestamp": str(timestamp),
        "webhook-signature": " ".join(f"v1,{signature}" for signature in signatures),
    }
