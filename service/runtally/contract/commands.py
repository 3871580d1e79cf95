"""Request bodies of the run commands, and of batches."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType, field

from runtally.contract import limits
from runtally.contract.base import (
    Amount,
    Choice,
    CustomerId,
    HeartbeatTimeout,
    Identifier,
    Metadata,
    Note,
    Reason,
    Reply,
    Request,
    Seconds,
    Uuid,
    WaitSeconds,
    check_metadata_size,
    in_utc,
)
from runtally.contract.errors import Problem
from runtally.contract.runs import Origin, Run, RunStatus, Source

RunName = Annotated[str, Meta(max_length=200)]


class FirstStatus(Choice):
    QUEUED = "queued"
    RUNNING = "running"


class FinalStatus(Choice):
    COMPLETED = "completed"
    ERROR = "error"
    CANCELLED = "cancelled"


class AdvisorLimits(Request, kw_only=True):
    """Limits on one run's usage with the role `advisor`. A hold that exceeds one is rejected."""

    calls_allowed: Amount = 100
    """The most advisor calls. An open hold counts as one."""
    spend_cap_micro_usd: Amount | None = None
    """The most that the advisor may spend, in credits. By default there is no cap."""


class CreateRun(Request, kw_only=True):
    agent: Identifier
    """The agent's name or id. A new name registers the agent."""
    id: Uuid | None = None
    """A UUID that you choose, which makes the request safe to retry. By default a random one."""
    status: FirstStatus = FirstStatus.QUEUED
    """`queued` waits for a worker to start or claim it. A `running` run needs heartbeats."""
    session_id: Identifier | None = None
    """The conversation that the run belongs to. By default a new one."""
    origin: Origin = Origin.USER
    """What caused the run."""
    source: Source = Source.API
    """The kind of program that records it."""
    name: RunName | None = None
    """A label, which need not be unique."""
    input: Any = None
    """What the run was asked to do."""
    metadata: Metadata | None = None
    """Pairs to filter and report by, up to 16 KiB. They never change."""
    worker: Identifier | None = None
    """The name of the worker that runs it, if it is created as `running`."""
    started_at: datetime | None = None
    """The time that lists sort by, at most 5 minutes ahead. By default now."""
    parent_run_id: Uuid | None = None
    """Makes it a child of this run, whose `metadata` and `customer` it inherits."""
    resume_run_id: Uuid | None = None
    """A paused run with an answer, whose work this run takes over. That run then completes."""
    budget: Amount | None = None
    """The most that the run, its later attempts and their descendants may spend, in credits. A
    charge above it asks them to stop. By default there is no limit.
    """
    advisor: AdvisorLimits | None = None
    """Limits on its advisor's usage. By default 100 calls."""
    heartbeat_timeout_s: HeartbeatTimeout | None = 60.0
    """How long a running run may go without a heartbeat, in seconds, before it ends as `error` with
    the cause `heartbeat_lost`. Null is for a job that sends none.
    """
    queue_timeout_s: Seconds | None = None
    """How long it may stay queued, in seconds. By default there is no limit."""
    max_duration_s: Seconds | None = None
    """How long it may take from `running_at`, in seconds. By default there is no limit."""
    max_attempts: Annotated[int, Meta(ge=1, le=limits.RUN_ATTEMPTS)] = 1
    """The most attempts in all. After a retryable error, the next is queued as a new run."""
    retry_delay_s: Annotated[float, Meta(ge=0, le=limits.RETRY_DELAY_S)] = 1.0
    """The delay before the second attempt, in seconds. It then doubles, up to an hour."""
    customer: CustomerId | None = None
    """Your id for the end customer that it works for. A new id registers the customer."""

    def __post_init__(self) -> None:
        self.started_at = in_utc(self.started_at)
        self.id = self.id and self.id.lower()
        self.parent_run_id = self.parent_run_id and self.parent_run_id.lower()
        self.resume_run_id = self.resume_run_id and self.resume_run_id.lower()
        if self.metadata:
            check_metadata_size(self.metadata)


class UpdateRun(Request, kw_only=True):
    """Omitted fields are unchanged."""

    budget: Amount | UnsetType = UNSET
    """A new budget, in credits, for a live run that has one. One below its spend stops it."""
    annotations: (
        Annotated[dict[str, str | None], Meta(max_length=2 * limits.METADATA_PAIRS)] | UnsetType
    ) = UNSET
    """Pairs to merge into the run's. A null value removes its key. A key cannot have a colon."""

    def __post_init__(self) -> None:
        if any(not key or ":" in key for key in self.annotations or ()):
            raise ValueError(
                "A key in `annotations` cannot be empty or contain a colon, since lists are "
                "filtered by KEY:VALUE"
            )


class ClaimRun(Request, kw_only=True):
    id: Identifier
    """Makes the claim safe to retry. Use a new one for each run."""
    agents: Annotated[list[Identifier], Meta(min_length=1, max_length=limits.CLAIM_AGENTS)]
    """The names or ids of the agents whose runs this worker takes."""
    worker: Identifier
    """A name that no other worker has."""
    wait_s: WaitSeconds = 0
    """How long to wait for a run, in seconds."""


class ClaimReply(Reply, kw_only=True):
    run: Run | None
    """The run, now `running`, with its `input`. Null if none was available in time."""


class ReleaseRun(Request, kw_only=True):
    worker: Identifier
    """The worker that holds the run."""


class StartRun(Request, kw_only=True):
    worker: Identifier
    """A name that no other worker has. Repeating the request with it is safe."""


class ReportedTool(Request, kw_only=True):
    """An active tool call."""

    id: Identifier
    """Your id for the call. Use the same one for its step."""
    name: Identifier
    """The tool's name."""
    started_at: datetime | None = None
    """When the call began. By default, when it was first reported."""

    def __post_init__(self) -> None:
        self.started_at = in_utc(self.started_at)


class ReportedProgress(Request, kw_only=True):
    """A snapshot of a run's tool calls, which replaces the last one."""

    active_tools: Annotated[list[ReportedTool], Meta(max_length=1_000)] | None = None
    """The calls that are in progress."""
    completed_count: Amount = 0
    """The calls completed since the run started or resumed. A lower count is ignored as late."""
    last_completed_at: datetime | None = None
    """When the latest of them ended."""

    def __post_init__(self) -> None:
        self.last_completed_at = in_utc(self.last_completed_at)


class Heartbeat(Request, kw_only=True):
    tool_progress: ReportedProgress | None = None
    """What the run is doing. Without it, the last snapshot stays."""
    worker: Identifier | None = None
    """The sender. If another worker holds the run, nothing changes and `stop` is true."""


class HeartbeatReply(Reply, kw_only=True):
    status: RunStatus
    """The run's status."""
    stop: bool
    """Whether the worker must stop: the run has ended, or has been asked to stop."""


class PauseRun(Request, kw_only=True):
    id: Identifier
    """Your id for the question, unique in the run. An answer must repeat it."""
    question: Note
    """What to ask."""
    timeout_s: Seconds | None = None
    """How long the run may stay paused, in seconds. By default there is no limit."""
    worker: Identifier | None = None
    """The sender. If another worker holds the run, the request is a 409."""


class AnswerRun(Request, kw_only=True):
    id: Identifier
    """The question's `id`."""
    answer: Any
    """The answer."""
    answered_by: RunName | None = None
    """Who answered."""


class ResumeRun(Request, kw_only=True):
    id: Identifier
    """The `id` of the question that was answered."""
    worker: Identifier
    """The worker that holds the run from now on."""


class ReportedError(Request, kw_only=True):
    class_: Identifier | None = field(default=None, name="class")
    """The kind of failure, such as `upstream_error`. By default `unknown`."""
    message: str | None = None
    """What went wrong. It is truncated at 64 KiB."""
    retryable: bool | None = None
    """Whether another attempt may succeed. The default depends on `class`."""
    next_step: str | None = None
    """What a person should do about it. It is truncated at 64 KiB."""


class ReportedRefusal(Request, kw_only=True):
    path: Note
    """The part that was not saved."""
    cause: Note
    """Why it was not saved."""


class ReportedSaveFailure(Request, kw_only=True):
    code: Identifier
    """Your code for the failure."""
    content_refusals: Annotated[list[ReportedRefusal], Meta(max_length=1_000)] | None = None
    """Each part that was not saved."""


class FinishRun(Request, kw_only=True):
    status: FinalStatus
    """How the run ended."""
    stop_reason: str | None = None
    """Why it stopped, in your own words. It is truncated at 64 KiB."""
    output: Any = None
    """The run's result. One over 256 KiB is not stored, and `save_failure` says so."""
    ended_at: datetime | None = None
    """When it ended, between `started_at` and 5 minutes from now. By default now."""
    error: ReportedError | None = None
    """What went wrong. It cannot be sent with `completed`."""
    upstream_status: Annotated[int, Meta(ge=100, le=999)] | None = None
    """The HTTP status that the model's provider returned."""
    history_error: str | None = None
    """An error that the worker had with the conversation's history. It is truncated at 64 KiB."""
    save_failure: ReportedSaveFailure | None = None
    """Content that the worker could not save."""
    worker: Identifier | None = None
    """The sender. If another worker holds the run, the request is a 409."""

    def __post_init__(self) -> None:
        self.ended_at = in_utc(self.ended_at)
        if self.error is not None and self.status is FinalStatus.COMPLETED:
            raise ValueError("`error` requires the status `error` or `cancelled`, not `completed`")


class CancelRun(Request, kw_only=True):
    reason: Note | None = None
    """Why it is cancelled."""
    force: bool = False
    """End a running run at once. Otherwise its worker has 30 seconds to finish it."""


class VoidRun(Request, kw_only=True):
    reason: Reason
    """Why the run's results are wrong."""


class Operation(Choice):
    CREATE = "create"
    START = "start"
    HEARTBEAT = "heartbeat"
    PAUSE = "pause"
    ANSWER = "answer"
    RESUME = "resume"
    FINISH = "finish"
    CANCEL = "cancel"
    USAGE = "usage"
    STEPS = "steps"
    RELEASE = "release"


class BatchCommand(Request, kw_only=True):
    """One command."""

    op: Operation
    """`create`, or the last segment of the command's own route."""
    run_id: Uuid
    """The run's full id. For `create`, a UUID that you choose."""
    body: dict[str, Any] | None = None
    """The request body of the command's own route."""


class Batch(Request, kw_only=True):
    commands: list[BatchCommand]
    """Up to 1,000 commands, applied in order."""


class BatchResult(Reply, kw_only=True):
    """One command's result."""

    status: int
    """The HTTP status that the command's own route would return."""
    run_id: str | None = None
    """The run's id. Absent if the command could not be read."""
    stop: bool | None = None
    """For `heartbeat`, `usage` and `steps`: whether the worker must stop."""
    problem: Problem | None = None
    """Why the command was rejected, if it was."""
    priced: bool | None = None
    """For `usage`: false if the call was recorded as unpriced, with 0 credits."""


class BatchReply(Reply, kw_only=True):
    results: list[BatchResult]
    """One result for each command, in the same order."""
