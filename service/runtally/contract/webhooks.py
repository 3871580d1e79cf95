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
        examples=["https://your-app.example/hooks/runtally"],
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
    """The `http` or `https` URL to send to. By default, only a public address is allowed."""
    types: EventTypes | None = None
    """Only events of these types. By default all."""
    agent: Identifier | None = None
    """Only this agent's events, by name or id."""
    statuses: Statuses | None = None
    """Only events whose run then had one of these statuses."""
    format: WebhookFormat = WebhookFormat.STANDARD
    """`standard` follows Standard Webhooks. `slack`, for an incoming webhook, needs `types`."""

    def __post_init__(self) -> None:
        _check_types(self.types)


class UpdateWebhook(Request, kw_only=True):
    """Omitted fields are unchanged, and null removes a filter."""

    url: Url | UnsetType = UNSET
    """The `http` or `https` URL to send to."""
    types: EventTypes | UnsetType | None = UNSET
    """Only events of these types."""
    agent: Identifier | UnsetType | None = UNSET
    """Only this agent's events, by name or id."""
    statuses: Statuses | UnsetType | None = UNSET
    """Only events whose run then had one of these statuses."""
    format: WebhookFormat | UnsetType = UNSET
    """The format of its messages."""
    enabled: bool | UnsetType = UNSET
    """Whether events are sent. Enabling it resumes from its `cursor`."""
    after: Seq | UnsetType = UNSET
    """Moves its `cursor` to this `seq`, to skip or repeat events."""

    def __post_init__(self) -> None:
        _check_types(self.types)


class RotateSecret(Request, kw_only=True):
    overlap_s: Annotated[float, Meta(ge=0, le=30 * 86_400)] = DEFAULT_OVERLAP_S
    """How long messages are signed with the old secret too, in seconds."""


class Webhook(Reply, kw_only=True):
    """An endpoint that events are sent to."""

    id: str
    """The webhook's UUID."""
    url: str
    """The URL that it sends to."""
    format: str
    """`standard` or `slack`."""
    enabled: bool
    """Whether events are sent."""
    cursor: int
    """The `seq` of the last event that it is done with."""
    created_at: datetime
    """When it was created."""
    delivered: int
    """The number of events that the endpoint accepted."""
    undeliverable: int
    """The number of events that were skipped after three replies of 400, 413 or 422."""
    types: list[str] | None = None
    """The event types that it is limited to."""
    agent: str | None = None
    """The agent that it is limited to."""
    statuses: list[RunStatus] | None = None
    """The run statuses that it is limited to."""
    secret: str | None = None
    """The secret that signs its messages. Only the reply that makes it has it."""
    old_secret_expires_at: datetime | None = None
    """When the last replaced secret stops signing."""
    disabled_at: datetime | None = None
    """When it was disabled."""
    disabled_reason: str | None = None
    """`gone` (a 410), `failing` (for a day) or `requested`."""
    failing_since: datetime | None = None
    """When its current streak of failures began."""
    next_attempt_at: datetime | None = None
    """When it tries again after a failure."""
    warnings: list[str] | None = None
    """Problems that did not prevent the change, such as a host that does not resolve."""


class WebhookAttempt(Reply, kw_only=True):
    """One request to an endpoint."""

    at: datetime
    """When it was made."""
    type: str
    """The event's type, or `webhook.test`."""
    outcome: str
    """`delivered`, `failed` or `undeliverable`."""
    duration_ms: float
    """How long it took, in milliseconds."""
    seq: int | None = None
    """The event's `seq`. A test message has none."""
    http_status: int | None = None
    """The status that the endpoint replied with."""
    error: str | None = None
    """What went wrong, if there was no reply."""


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
