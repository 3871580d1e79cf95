"""Creates, changes, reads and tests webhooks. All of it needs an admin key."""

from collections.abc import Callable
from datetime import datetime
from secrets import token_bytes, token_hex
from uuid import uuid4

from msgspec import UNSET

from runtally.contract.base import Page, PageQuery
from runtally.contract.codec.cursors import page_of
from runtally.contract.runs import RunStatus
from runtally.contract.webhooks import (
    CreateWebhook,
    RotateSecret,
    UpdateWebhook,
    Webhook,
    WebhookAttempt,
    WebhookData,
)
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, Outcome
from runtally.engine.service import Caller
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.webhooks import queries
from runtally.features.webhooks.notifications import notify
from runtally.features.webhooks.rules import endpoints as rules
from runtally.features.webhooks.rules import messages
from runtally.features.webhooks.rules.attempts import attempt_of
from runtally.features.webhooks.sender import Sender
from runtally.features.workspaces.rules.agents import is_uuid
from runtally.models.webhooks import Progress, WebhookState, current_progress

TEST_TYPE = "webhook.test"


async def create_webhook(caller: Caller, body: CreateWebhook) -> Outcome[Webhook]:
    caller.require(Scope.ADMIN)
    warnings = await caller.service.component(Sender).check_url(body.url)
    new_id, secret = str(uuid4()), _new_secret()
    outcome = await _submit(
        caller, lambda uow: rules.create(uow, new_id, secret, caller.base_url, body), "create", body
    )
    webhook = await get_webhook(caller, outcome.value)
    webhook.secret, webhook.warnings = secret if outcome.fresh else None, warnings or None
    return Outcome(webhook, outcome.fresh)


async def update_webhook(caller: Caller, webhook: str, body: UpdateWebhook) -> Webhook:
    id_, sender = _checked_id(caller, webhook), caller.service.component(Sender)
    warnings = [] if body.url is UNSET else await sender.check_url(body.url)
    await _submit(caller, lambda uow: rules.update(uow, id_, body), "update", id_, body)
    updated = await get_webhook(caller, id_)
    updated.warnings = warnings or None
    return updated


async def rotate_secret(caller: Caller, webhook: str, body: RotateSecret) -> Webhook:
    id_, secret = _checked_id(caller, webhook), _new_secret()
    outcome = await _submit(
        caller,
        lambda uow: rules.rotate_secret(uow, id_, secret, body.overlap_s),
        "rotate",
        id_,
        body,
    )
    rotated = await get_webhook(caller, id_)
    rotated.secret = secret if outcome.fresh else None
    return rotated


async def delete_webhook(caller: Caller, webhook: str) -> None:
    id_ = _checked_id(caller, webhook)
    await _submit(caller, lambda uow: rules.delete(uow, id_), "delete", id_)


async def get_webhook(caller: Caller, webhook: str) -> Webhook:
    return _view(*await _read(caller, webhook))


async def list_webhooks(caller: Caller, query: PageQuery) -> Page[Webhook]:
    """Oldest first."""
    caller.require(Scope.ADMIN)
    async with caller.database.reading() as session:
        stored = await queries.read_webhooks(session, caller.workspace_id)
    views = [_view(it, current_progress(it, saved), stored.now) for it, saved in stored.webhooks]
    scope = ("webhooks", caller.workspace_id)
    return page_of(views, query, lambda view: view.created_at.timestamp(), float, *scope)


async def list_attempts(caller: Caller, webhook: str, query: PageQuery) -> Page[WebhookAttempt]:
    """Newest first."""
    state, progress, _ = await _read(caller, webhook)
    attempts = [*progress.history.successes, *progress.history.failures]
    return page_of(attempts, query, lambda it: -it.at.timestamp(), float, "attempts", state.id)


async def send_test(caller: Caller, webhook: str) -> WebhookAttempt:
    """Sends a message at once, whatever the webhook's filters and state. It is not retried."""
    state, progress, now = await _read(caller, webhook)
    event = WebhookData(seq=progress.cursor, type=TEST_TYPE, at=now)
    response = await caller.service.component(Sender).send(
        caller.workspace_id,
        state.url,
        messages.secrets_of(state, now),
        messages.message_id(state, f"test{token_hex(8)}"),
        messages.body_of(state, event, caller.workspace_id, caller.service.public_url),
    )
    return attempt_of(response, now, TEST_TYPE, None)


def _new_secret() -> str:
    return messages.secret_from(token_bytes(messages.SECRET_BYTES))


def _checked_id(caller: Caller, webhook: str) -> str:
    caller.require(Scope.ADMIN)
    if not is_uuid(webhook):
        raise rules.no_such_webhook()
    return webhook.lower()


async def _submit(
    caller: Caller, rule: Callable[[UnitOfWork], str], *content: object
) -> Outcome[str]:
    command = Command(rule, lambda _, webhook_id: webhook_id)
    outcome = await caller.submit(command, "webhook", *content, scope=Scope.ADMIN)
    notify(caller.service, caller.workspace_id)
    return outcome


async def _read(caller: Caller, webhook: str) -> tuple[WebhookState, Progress, datetime]:
    id_ = _checked_id(caller, webhook)
    async with caller.database.reading() as session:
        stored = await queries.read_webhooks(session, caller.workspace_id, id_)
    if not stored.webhooks:
        raise rules.no_such_webhook()
    state, saved = stored.webhooks[0]
    return state, current_progress(state, saved), stored.now


def _view(webhook: WebhookState, progress: Progress, now: datetime) -> Webhook:
    history, old_secrets = progress.history, webhook.unexpired_old_secrets(now)
    return Webhook(
        id=webhook.id,
        url=webhook.url,
        format=webhook.format,
        types=list(webhook.types or ()) or None,
        agent=webhook.agent_name,
        statuses=list(map(RunStatus, webhook.statuses or ())) or None,
        enabled=webhook.disabled_at is None,
        cursor=progress.cursor,
        created_at=webhook.created_at,
        delivered=history.delivered,
        undeliverable=history.undeliverable,
        old_secret_expires_at=max((old.expires_at for old in old_secrets), default=None),
        disabled_at=webhook.disabled_at,
        disabled_reason=webhook.disabled_reason,
        failing_since=history.failing.since if history.failing else None,
        next_attempt_at=progress.retry_at,
    )
