"""Webhooks: endpoints that the event feed is pushed to."""

from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from runtally.contract import limits
from runtally.contract.base import IDENTIFIER_PATTERN, Choice, Identifier, Reply, Request, Seq
from runtally.contract.events import EVENT_TYPES, Event
from runtally.contract.runs import Question, RunStatus, TestCounts

DEFAULT_OVERLAP_S = 86_400

Url = Annotated[
    str,
    Meta(
        min_length=1,
        max_length=limits.URL_CHARS,
        pattern=IDENTIFIER_PATTERN,
        examples=["https://example.com/hooks/runtally"],
    ),
]
EventTypes = Annotated[
    list[Annotated[str, Meta(extra_json_schema={"enum": list(EVENT_TYPES)})]],
    Meta(min_length=1, max_length=100),
]
Statuses = Annotated[list[RunStatus], Meta(min_length=1, max_length=100)]


class WebhookFormat(Choice):
    STANDARD = "standard"
    SLACK = "slack"


def _check_types(types: list[str] | UnsetType | None) -> None:
    if types and (unknown := [each for each in types if each not in EVENT_TYPES]):
        raise ValueError(
            f"{unknown[0][:50]!r} is not an event type. Use any of: {', '.join(EVENT_TYPES)}"
        )


class CreateWebhook(Request, kw_only=True):
    """It gets the events after its creation that match all of `types`, `agent` and `statuses`.

    An event that has no agent or status passes that filter only if `types` names it.
    """

    url: Url
    types: EventTypes | None = None
    agent: Identifier | None = None
    statuses: Statuses | None = None
    format: WebhookFormat = WebhookFormat.STANDARD

    def __post_init__(self) -> None:
        _check_types(self.types)


class UpdateWebhook(Request, kw_only=True):
    """Omitted fields are unchanged, and null removes a filter. `after` moves the cursor."""

    url: Url | UnsetType = UNSET
    types: EventTypes | UnsetType | None = UNSET
    agent: Identifier | UnsetType | None = UNSET
    statuses: Statuses | UnsetType | None = UNSET
    format: WebhookFormat | UnsetType = UNSET
    enabled: bool | UnsetType = UNSET
    after: Seq | UnsetType = UNSET

    def __post_init__(self) -> None:
        _check_types(self.types)


class RotateSecret(Request, kw_only=True):
    """For `overlap_s` seconds, messages are signed with the old secret too."""

    overlap_s: Annotated[float, Meta(ge=0, le=30 * 86_400)] = DEFAULT_OVERLAP_S


class Webhook(Reply, kw_only=True):
    """`cursor` is the `seq` of the last event that it is done with.

    Only the reply that makes a `secret` has it. `disabled_reason` is `gone` (a 410), `failing` (for
    a day) or `requested`. `delivered` and `undeliverable` count events.
    """

    id: str
    url: str
    format: str
    enabled: bool
    cursor: int
    created_at: datetime
    delivered: int
    undeliverable: int
    types: list[str] | None = None
    agent: str | None = None
    statuses: list[RunStatus] | None = None
    secret: str | None = None
    old_secret_expires_at: datetime | None = None
    disabled_at: datetime | None = None
    disabled_reason: str | None = None
    failing_since: datetime | None = None
    next_attempt_at: datetime | None = None
    warnings: list[str] | None = None


class WebhookAttempt(Reply, kw_only=True):
    """One request to an endpoint. `outcome` is `delivered`, `failed` or `undeliverable`.

    It has the reply's `http_status`, or else an `error`. A test message has no `seq`.
    """

    at: datetime
    type: str
    outcome: str
    duration_ms: float
    seq: int | None = None
    http_status: int | None = None
    error: str | None = None


class RunSummary(Reply, kw_only=True):
    """An event's run as it is when the message is sent. Long texts are truncated."""

    id: str
    agent_name: str
    kind: str
    status: RunStatus
    started_at: datetime
    name: str | None = None
    parent_run_id: str | None = None
    attempt: int | None = None
    next_attempt_run_id: str | None = None
    ended_at: datetime | None = None
    credits: int | None = None
    cause: str | None = None
    error_message: str | None = None
    question: Question | None = None
    tests: TestCounts | None = None
    branch: str | None = None
    commit: str | None = None
    pull_request: str | None = None


class WebhookData(Event, kw_only=True):
    """The `data` of a message."""

    workspace_id: str | None = None
    agent_name: str | None = None
    run: RunSummary | None = None
    dashboard_url: str | None = None
