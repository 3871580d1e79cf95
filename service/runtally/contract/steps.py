"""Steps: what a run did. Tools are reported, and the other kinds follow from its commands."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta

from runtally.contract import limits
from runtally.contract.base import Choice, Identifier, LongPageSize, Page, Reply, Request, in_utc
from runtally.contract.runs import RunStatus


class ToolStatus(Choice):
    OK = "ok"
    ERROR = "error"


class ReportedStep(Request, kw_only=True):
    """A tool call that has ended. `id` is the one that it had in `tool_progress`, if any."""

    id: Identifier
    name: Identifier
    started_at: datetime
    ended_at: datetime
    status: ToolStatus
    error: str | None = None
    input: Any = None
    output: Any = None

    def __post_init__(self) -> None:
        started_at, ended_at = in_utc(self.started_at), in_utc(self.ended_at)
        assert started_at and ended_at
        if ended_at < started_at:
            raise ValueError("A step's `ended_at` is before its `started_at`")
        self.started_at, self.ended_at = started_at, ended_at


class ReportSteps(Request, kw_only=True):
    steps: Annotated[list[ReportedStep], Meta(max_length=limits.REQUEST_STEPS)]


class StepsReply(Reply, kw_only=True):
    """`dropped_steps` counts the run's tool steps that were over its limit, and are not kept."""

    status: RunStatus
    stop: bool
    dropped_steps: int


class Step(Reply, kw_only=True):
    """One thing that a run did. Later releases may add kinds and statuses.

    `kind` is `tool`, `model`, `agent`, `question` or `stop`. `ended_at` is null while a question
    is open.
    """

    kind: str
    name: str
    started_at: datetime
    ended_at: datetime | None
    status: str
    id: str | None = None
    error: str | None = None
    input: Any = None
    output: Any = None
    role: str | None = None
    model: str | None = None
    tokens: int | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int | None = None
    calls: int | None = None
    credits: int | None = None
    question: str | None = None
    answer: Any = None
    answered_by: str | None = None
    reason: str | None = None
    key_name: str | None = None
    cache_write_tokens: int | None = None
    reasoning_tokens: int | None = None
    pricing: str | None = None


class StepPage(Page[Step], kw_only=True):
    """`dropped_steps` counts the run's tool steps that were over its limit, and are not kept."""

    dropped_steps: int


class StepsQuery(Request, kw_only=True):
    limit: LongPageSize = 100
    cursor: str | None = None
