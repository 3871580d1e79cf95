"""Rules that create and change a workspace's webhooks."""

from datetime import timedelta

from msgspec import UNSET

from runtally.contract import limits
from runtally.contract.errors import InvalidRequest, NotFound
from runtally.contract.webhooks import CreateWebhook, UpdateWebhook, WebhookFormat
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.workspaces.rules.agents import find_agent
from runtally.models.webhooks import WEBHOOKS, OldSecret, WebhookState
from runtally.models.workspaces import ANY

# A rotation whose reply was lost is made again, and must not end the overlap of the one in use.
MAX_OLD_SECRETS = 5


def no_such_webhook() -> NotFound:
    return NotFound("No webhook in this workspace has this id. GET /v1/webhooks lists them.")


def create(uow: UnitOfWork, id_: str, secret: str, base_url: str, body: CreateWebhook) -> str:
    if len(_in_use(uow)) >= limits.WEBHOOKS:
        raise InvalidRequest(
            f"This workspace has {limits.WEBHOOKS} webhooks, which is the limit. Delete one first."
        )
    webhook = WebhookState(
        id=id_,
        created_at=uow.tick(),
        revision=0,
        start_after=0,
        start_revision=0,
        url=body.url,
        format=body.format,
        secret=secret,
        base_url=base_url,
    )
    uow.save(webhook)
    filters = UpdateWebhook(types=body.types, agent=body.agent, statuses=body.statuses)
    filters.after = uow.workspace.last_seq
    _apply(uow, webhook, filters)
    return id_


def update(uow: UnitOfWork, id_: str, body: UpdateWebhook) -> str:
    _apply(uow, _require(uow, id_), body)
    return id_


def rotate_secret(uow: UnitOfWork, id_: str, secret: str, overlap_s: float) -> str:
    webhook = _require(uow, id_)
    ends_at = uow.now + timedelta(seconds=overlap_s)
    old = [*webhook.unexpired_old_secrets(uow.now), OldSecret(webhook.secret, ends_at)]
    kept = [OldSecret(each.secret, min(each.expires_at, ends_at)) for each in old if overlap_s]
    webhook.secret, webhook.old_secrets = secret, tuple(kept[-MAX_OLD_SECRETS:]) or None
    _note_change(uow, webhook)
    return id_


def delete(uow: UnitOfWork, id_: str) -> str:
    """One that is already deleted is no error, so a retry is safe."""
    uow.prefetch(WEBHOOKS, "")
    webhook = uow.get(WebhookState, id_)
    if webhook is None:
        raise no_such_webhook()
    if webhook.deleted_at is None:
        webhook.deleted_at, webhook.url, webhook.secret = uow.now, "", ""
        webhook.old_secrets = None
        _note_change(uow, webhook)
    return id_


def disable_failed(uow: UnitOfWork, id_: str, revision: int, reason: str) -> bool:
    """Does nothing if the webhook has changed since it failed, as that may have fixed it."""
    uow.prefetch(WEBHOOKS, "")
    webhook = uow.get(WebhookState, id_)
    if webhook is None or webhook.revision != revision:
        return False
    webhook.disabled_at, webhook.disabled_reason = uow.now, reason
    _note_change(uow, webhook)
    uow.emit("webhook.disabled").details = {"webhook_id": id_, "reason": reason}
    return True


def report_gap(uow: UnitOfWork, id_: str, after: int, through: int) -> None:
    """Reports removed events once, however often a dispatcher finds them."""
    webhook = uow.get(WebhookState, id_)
    if webhook is not None and through > (reported := webhook.gap_through or 0):
        webhook.gap_through = through
        details = {"webhook_id": id_, "after": max(after, reported), "through": through}
        uow.emit("webhook.gap").details = details


def _apply(uow: UnitOfWork, webhook: WebhookState, body: UpdateWebhook) -> None:
    if body.url is not UNSET:
        webhook.url = body.url
    if body.format is not UNSET:
        webhook.format = body.format
    if body.types is not UNSET:
        webhook.types = tuple(dict.fromkeys(body.types or ())) or None
    if body.statuses is not UNSET:
        webhook.statuses = tuple(dict.fromkeys(body.statuses or ())) or None
    if body.agent is not UNSET:
        agent = find_agent(uow, body.agent) if body.agent else None
        webhook.agent_id, webhook.agent_name = (agent.id, agent.name) if agent else (None, None)
    if webhook.format is WebhookFormat.SLACK and webhook.types is None:
        raise InvalidRequest(
            '`format: slack` needs `types`, such as ["run.paused", "alert.fired"]. Without them, '
            "every event would be a message."
        )
    if body.enabled is True:
        webhook.disabled_at = webhook.disabled_reason = None
    elif body.enabled is False and webhook.disabled_at is None:
        webhook.disabled_at, webhook.disabled_reason = uow.now, "requested"
    _note_change(uow, webhook)
    if body.after is not UNSET:
        if body.after > uow.workspace.last_seq:
            raise InvalidRequest(f"`after` is past the last event, {uow.workspace.last_seq}.")
        webhook.start_after, webhook.start_revision = body.after, webhook.revision
        webhook.gap_through = None


def _note_change(uow: UnitOfWork, webhook: WebhookState) -> None:
    workspace = uow.workspace
    webhook.revision = workspace.webhooks_revision = workspace.webhooks_revision + 1
    kinds = frozenset(
        f"{type_} {status}"
        for each in _in_use(uow)
        if each.disabled_at is None
        for type_ in each.types or (ANY,)
        for status in ((*each.statuses, "") if each.statuses else (ANY,))
    )
    workspace.webhook_kinds, workspace.webhook_seq = kinds or None, workspace.last_seq


def _in_use(uow: UnitOfWork) -> list[WebhookState]:
    return uow.find(WEBHOOKS, "", lambda webhook: webhook.deleted_at is None)


def _require(uow: UnitOfWork, id_: str) -> WebhookState:
    found = [webhook for webhook in _in_use(uow) if webhook.id == id_]
    if not found:
        raise no_such_webhook()
    return found[0]
