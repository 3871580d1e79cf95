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
    calls_allowed: Amount = 100
    spend_cap_micro_usd: Amount | None = None


class CreateRun(Request, kw_only=True):
    agent: Identifier
    id: Uuid | None = None
    status: FirstStatus = FirstStatus.QUEUED
    session_id: Identifier | None = None
    origin: Origin = Origin.USER
    source: Source = Source.API
    name: RunName | None = None
    input: Any = None
    metadata: Metadata | None = None
    worker: Identifier | None = None
    started_at: datetime | None = None
    parent_run_id: Uuid | None = None
    resume_run_id: Uuid | None = None
    budget: Amount | None = None
    advisor: AdvisorLimits | None = None
    heartbeat_timeout_s: HeartbeatTimeout | None = 60.0
    queue_timeout_s: Seconds | None = None
    max_duration_s: Seconds | None = None
    max_attempts: Annotated[int, Meta(ge=1, le=limits.RUN_ATTEMPTS)] = 1
    retry_delay_s: Annotated[float, Meta(ge=0, le=limits.RETRY_DELAY_S)] = 1.0
    customer: CustomerId | None = None

    def __post_init__(self) -> None:
        self.started_at = in_utc(self.started_at)
        self.id = self.id and self.id.lower()
        self.parent_run_id = self.parent_run_id and self.parent_run_id.lower()
        self.resume_run_id = self.resume_run_id and self.resume_run_id.lower()
        if self.metadata:
            check_metadata_size(self.metadata)


class UpdateRun(Request, kw_only=True):
    """`annotations` are merged into the run's, and a null value removes its key."""

    budget: Amount | UnsetType = UNSET
    annotations: (
        Annotated[dict[str, str | None], Meta(max_length=2 * limits.METADATA_PAIRS)] | UnsetType
    ) = UNSET

    def __post_init__(self) -> None:
        if any(not key or ":" in key for key in self.annotations or ()):
            raise ValueError(
                "A key in `annotations` cannot be empty or contain a colon, since lists are "
                "filtered by KEY:VALUE"
            )


class ClaimRun(Request, kw_only=True):
    """`id` makes the claim safe to retry, so use a new one for each run."""

    id: Identifier
    agents: Annotated[list[Identifier], Meta(min_length=1, max_length=limits.CLAIM_AGENTS)]
    worker: Identifier
    wait_s: WaitSeconds = 0


class ClaimReply(Reply, kw_only=True):
    """`run` is null if none was available in time."""

    run: Run | None


class ReleaseRun(Request, kw_only=True):
    worker: Identifier


class StartRun(Request, kw_only=True):
    worker: Identifier


class ReportedTool(Request, kw_only=True):
    """An active tool call. `started_at` defaults to the time it was first reported."""

    id: Identifier
    name: Identifier
    started_at: datetime | None = None

    def __post_init__(self) -> None:
        self.started_at = in_utc(self.started_at)


class ReportedProgress(Request, kw_only=True):
    active_tools: Annotated[list[ReportedTool], Meta(max_length=1_000)] | None = None
    completed_count: Amount = 0
    last_completed_at: datetime | None = None

    def __post_init__(self) -> None:
        self.last_completed_at = in_utc(self.last_completed_at)


class Heartbeat(Request, kw_only=True):
    tool_progress: ReportedProgress | None = None
    worker: Identifier | None = None


class HeartbeatReply(Reply, kw_only=True):
    status: RunStatus
    stop: bool


class PauseRun(Request, kw_only=True):
    """`id` identifies the question, so that a late answer cannot apply to the next one."""

    id: Identifier
    question: Note
    timeout_s: Seconds | None = None
    worker: Identifier | None = None


class AnswerRun(Request, kw_only=True):
    id: Identifier
    answer: Any
    answered_by: RunName | None = None


class ResumeRun(Request, kw_only=True):
    id: Identifier
    worker: Identifier


class ReportedError(Request, kw_only=True):
    class_: Identifier | None = field(default=None, name="class")
    message: str | None = None
    retryable: bool | None = None
    next_step: str | None = None


class ReportedRefusal(Request, kw_only=True):
    path: Note
    cause: Note


class ReportedSaveFailure(Request, kw_only=True):
    code: Identifier
    content_refusals: Annotated[list[ReportedRefusal], Meta(max_length=1_000)] | None = None


class FinishRun(Request, kw_only=True):
    status: FinalStatus
    stop_reason: str | None = None
    output: Any = None
    ended_at: datetime | None = None
    error: ReportedError | None = None
    upstream_status: Annotated[int, Meta(ge=100, le=999)] | None = None
    history_error: str | None = None
    save_failure: ReportedSaveFailure | None = None
    worker: Identifier | None = None

    def __post_init__(self) -> None:
        self.ended_at = in_utc(self.ended_at)
        if self.error is not None and self.status is FinalStatus.COMPLETED:
            raise ValueError("`error` requires the status `error` or `cancelled`, not `completed`")


class CancelRun(Request, kw_only=True):
    reason: Note | None = None
    force: bool = False


class VoidRun(Request, kw_only=True):
    reason: Reason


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
    """One command. `body` is the request body of that command's own route."""

    op: Operation
    run_id: Uuid
    body: dict[str, Any] | None = None


class Batch(Request, kw_only=True):
    commands: list[BatchCommand]


class BatchResult(Reply, kw_only=True):
    """One command's result. `stop` is set for `heartbeat`, `usage` and `steps`.

    `priced` is set for `usage`.
    """

    status: int
    run_id: str | None = None
    stop: bool | None = None
    problem: Problem | None = None
    priced: bool | None = None


class BatchReply(Reply, kw_only=True):
    results: list[BatchResult]
