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
    """A tool call that has ended."""

    id: Identifier
    """Your id for the call, unique in the run. Use the one from `tool_progress`, if any."""
    name: Identifier
    """The tool's name."""
    started_at: datetime
    """When the call began."""
    ended_at: datetime
    """When it ended."""
    status: ToolStatus
    """Whether it succeeded."""
    error: str | None = None
    """What went wrong. It is truncated at 16 KiB."""
    input: Any = None
    """The call's arguments. They are truncated at 16 KiB."""
    output: Any = None
    """The call's result. It is truncated at 16 KiB."""

    def __post_init__(self) -> None:
        started_at, ended_at = in_utc(self.started_at), in_utc(self.ended_at)
        assert started_at and ended_at
        if ended_at < started_at:
            raise ValueError("A step's `ended_at` is before its `started_at`")
        self.started_at, self.ended_at = started_at, ended_at


class ReportSteps(Request, kw_only=True):
    steps: Annotated[list[ReportedStep], Meta(max_length=limits.REQUEST_STEPS)]
    """The calls to record. Sending one again changes nothing."""


class StepsReply(Reply, kw_only=True):
    status: RunStatus
    """The run's status."""
    stop: bool
    """Whether the worker must stop: the run has ended, or has been asked to stop."""
    dropped_steps: int
    """How many of the run's tool steps were over its limit of 10,000, and are not kept."""


class Step(Reply, kw_only=True):
    """One thing that a run did. Later releases may add kinds and statuses."""

    kind: str
    """`tool`, `model`, `agent` (a sub-agent's span), `question` or `stop`."""
    name: str
    """The tool, the model or else the role, the sub-agent, the question's id, or `cancel`."""
    started_at: datetime
    """When it began."""
    ended_at: datetime | None
    """When it ended. Null while a question is open."""
    status: str
    """`ok` or `error`, or `interrupted` for a tool. For a question, `pending`, `expired`,
    `answered` or `closed`. For a stop, `requested` or `forced`.
    """
    id: str | None = None
    """The id of the call, the charge or the question."""
    error: str | None = None
    """What went wrong."""
    input: Any = None
    """What the call was given."""
    output: Any = None
    """What the call returned."""
    role: str | None = None
    """The role that a model call was charged to."""
    model: str | None = None
    """The model that was called."""
    tokens: int | None = None
    """All the model call's tokens."""
    input_tokens: int | None = None
    """Its input tokens, including cache reads and writes."""
    output_tokens: int | None = None
    """Its output tokens, including reasoning."""
    cached_tokens: int | None = None
    """The input tokens that were read from a cache."""
    calls: int | None = None
    """How many model calls the charge adds up."""
    credits: int | None = None
    """The model call's charge, in credits."""
    question: str | None = None
    """The question's text."""
    answer: Any = None
    """The answer to it."""
    answered_by: str | None = None
    """Who answered."""
    reason: str | None = None
    """Why the run was cancelled."""
    key_name: str | None = None
    """The name of the API key that cancelled it."""
    cache_write_tokens: int | None = None
    """The input tokens that were written to a cache."""
    reasoning_tokens: int | None = None
    """The output tokens that were reasoning."""
    pricing: str | None = None
    """Where the charge's amount came from: `reported`, `table`, `custom` or `unpriced`."""


class StepPage(Page[Step], kw_only=True):
    """One page of a run's steps, oldest first."""

    dropped_steps: int
    """How many of the run's tool steps were over its limit of 10,000, and are not kept."""


class StepsQuery(Request, kw_only=True):
    limit: LongPageSize = 100
    """The most items in a page."""
    cursor: str | None = None
    """The previous page's `next_cursor`. Send the same filters with it."""
