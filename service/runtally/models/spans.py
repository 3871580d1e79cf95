"""What is kept of OpenTelemetry spans, and the stored records that make each call count once."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import ClassVar

from msgspec import Struct, field

from runtally.contract.credits import Role
from runtally.models.prices import Tokens
from runtally.models.records import Record

# The `id` under which a trace's root waits for its run. No span has it.
ROOT_ID = ""
# How long the other copies of a model call have to arrive.
SETTLING_TIME = timedelta(seconds=10)


class SpanKind(StrEnum):
    """A `workflow` is a framework's own span, which may have an agent under it or be one.

    A `failed_turn` ended the agent above it, whatever that agent's span says.
    """

    MODEL = "model"
    TOOL = "tool"
    AGENT = "agent"
    WORKFLOW = "workflow"
    FAILED_TURN = "failed_turn"
    OTHER = "other"


class ModelCall(Struct, kw_only=True, omit_defaults=True):
    """What one span says about a call. `tokens` is None if it has no counts, or only zeros.

    `is_from_sdk` says that the span comes from a provider's SDK, and not from a framework.
    `fingerprint` matches such a span to a framework's copy that shares no id or parent with it.
    """

    request_model: str | None = None
    response_model: str | None = None
    provider: str | None = None
    response_id: str | None = None
    service_tier: str | None = None
    tokens: Tokens | None = None
    role: Role | None = None
    is_from_sdk: bool = False
    fingerprint: str | None = None


class SpanTexts(Struct, kw_only=True, omit_defaults=True):
    """The parts of a span that erasure removes."""

    error: str | None = None
    input: str | None = None
    output: str | None = None
    conversation: str | None = None
    metadata: dict[str, str] | None = None


class Span(Struct, kw_only=True, omit_defaults=True):
    """`trace_id` is a UUID, and `run_id` the run that the span asks to be attached to.

    `is_sub_agent` is None if the spans above an agent did not come with it.
    """

    trace_id: str
    id: str
    kind: SpanKind
    started_at: datetime
    ended_at: datetime
    agent: str
    name: str | None = None
    parent_id: str | None = None
    has_remote_parent: bool = False
    failed: bool = False
    is_sub_agent: bool | None = None
    run_id: str | None = None
    customer: str | None = None
    call: ModelCall | None = None
    texts: SpanTexts = field(default_factory=SpanTexts)

    @property
    def key(self) -> str:
        return span_key(self.trace_id, self.id)

    @property
    def target_run_id(self) -> str:
        """The run that it is attached to, or else its trace's own."""
        return self.run_id or self.trace_id

    @property
    def is_root(self) -> bool:
        return self.parent_id is None

    @property
    def is_recorded(self) -> bool:
        """Whether it makes its trace a run. Other spans only tell when that run ends."""
        return self.kind in (SpanKind.MODEL, SpanKind.TOOL, SpanKind.AGENT)


def span_key(trace_id: str, span_id: str) -> str:
    return f"{trace_id}:{span_id}"


class _SpanRecord(Record, kw_only=True):
    trace_id: str
    id: str

    @property
    def identity(self) -> str:
        return span_key(self.trace_id, self.id)


class ModelSpan(_SpanRecord, kw_only=True):
    """What identifies a model span's call. It never expires, so a repeat is never charged.

    `is_billable` is false if it failed without tokens.
    """

    table: ClassVar[str] = "model_spans"

    started_at: datetime
    ended_at: datetime
    is_billable: bool
    is_from_sdk: bool
    parent_id: str | None = None
    response_id: str | None = None
    fingerprint: str | None = None


class PendingSpan(_SpanRecord, kw_only=True):
    """A model span that is settling, or a root whose trace has no run yet.

    The writer loads `span` only for a root.
    """

    table: ClassVar[str] = "pending_spans"

    run_id: str
    due_at: datetime
    span: Span | None = None


class SettledSpan(_SpanRecord, kw_only=True):
    """Saving it deletes the pending span."""

    table: ClassVar[str] = "settled_spans"


class PairedSpan(_SpanRecord, kw_only=True):
    """Saving it clears the model span's fingerprint, so that it is matched to no other."""

    table: ClassVar[str] = "paired_spans"
