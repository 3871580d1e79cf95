"""Stored records for webhooks, and for how far each has got in the event feed."""

from datetime import datetime
from typing import ClassVar, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from runtally.contract.webhooks import WebhookAttempt, WebhookFormat
from runtally.models.records import Lookup, Record


class EventKind(NamedTuple):
    """All that a webhook's filters read of some events, and the `seq` of the last of them.

    An empty `type` stands for events of runs that were removed before their kinds were recorded.
    """

    type: str
    status: str | None
    agent_id: str | None
    last_seq: int


class OldSecret(Struct, frozen=True):
    secret: str
    expires_at: datetime


class WebhookState(Record, kw_only=True):
    """An endpoint. A deleted one keeps its row, without its URL and secrets.

    `revision` is the workspace's `webhooks_revision` at its last change, and `start_revision` at
    the one that set `start_after`. `gap_through` is the last removed event that it has reported.
    `base_url` is where it was created, for links if the service has no public URL.
    """

    table: ClassVar[str] = "webhooks"
    primary_key: ClassVar[tuple[str, ...]] = ("id",)

    id: str
    created_at: datetime
    revision: int
    start_after: int
    start_revision: int
    url: str
    format: WebhookFormat
    secret: str
    base_url: str
    types: tuple[str, ...] | None = None
    statuses: tuple[str, ...] | None = None
    agent_id: str | None = None
    agent_name: str | None = None
    old_secrets: tuple[OldSecret, ...] | None = None
    gap_through: int | None = None
    disabled_at: datetime | None = None
    disabled_reason: str | None = None
    deleted_at: datetime | None = None

    @property
    def identity(self) -> str:
        return self.id

    def matches(self, kind: EventKind) -> bool:
        if not kind.type:
            return self.types is None or any(each.startswith("run.") for each in self.types)
        is_named = self.types is not None
        if self.types is not None and kind.type not in self.types:
            return False
        if self.statuses and not (kind.status in self.statuses if kind.status else is_named):
            return False
        return not self.agent_id or (kind.agent_id == self.agent_id if kind.agent_id else is_named)

    def unexpired_old_secrets(self, now: datetime) -> list[OldSecret]:
        return [old for old in self.old_secrets or () if old.expires_at > now]


WEBHOOKS = Lookup("webhooks_in_use", WebhookState)


class Failing(Struct, frozen=True):
    """Consecutive failed attempts. `rejections` counts those that rejected the event `seq`."""

    since: datetime
    attempts: int
    seq: int
    rejections: int


class DeliveryHistory(Struct, omit_defaults=True, frozen=True):
    """Successes are kept apart, so that they cannot push out failures. Both are oldest first."""

    delivered: int = 0
    undeliverable: int = 0
    failing: Failing | None = None
    successes: tuple[WebhookAttempt, ...] = ()
    failures: tuple[WebhookAttempt, ...] = ()


class Progress(Struct, frozen=True):
    """A row of `webhook_progress`. `revision` is its webhook's when it was made."""

    webhook_id: str
    revision: int
    cursor: int
    retry_at: datetime | None = None
    history: DeliveryHistory = DeliveryHistory()


def current_progress(webhook: WebhookState, known: Progress | None) -> Progress:
    """Applies the changes to a webhook since `known`. Any change ends a backoff."""
    if known is None:
        return Progress(webhook.id, webhook.revision, webhook.start_after)
    if known.revision >= webhook.revision:
        return known
    cursor = webhook.start_after if known.revision < webhook.start_revision else known.cursor
    return Progress(
        webhook.id, webhook.revision, cursor, None, replace(known.history, failing=None)
    )
