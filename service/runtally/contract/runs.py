"""The run object."""

from datetime import datetime
from typing import Any

from msgspec import field

from runtally.contract.base import Choice, Reply
from runtally.contract.credits import UsageByRole
from runtally.contract.plans import Upgrade
from runtally.contract.workspaces import RetentionPolicy


class RunStatus(Choice):
    QUEUED = "queued"
    RUNNING = "running"
    AWAITING_INPUT = "awaiting_input"
    COMPLETED = "completed"
    ERROR = "error"
    CANCELLED = "cancelled"


LIVE_STATUSES = (RunStatus.QUEUED, RunStatus.RUNNING, RunStatus.AWAITING_INPUT)


class RunKind(Choice):
    AGENT = "agent"
    TEST = "test"


class Origin(Choice):
    USER = "user"
    SCHEDULE = "schedule"
    EMAIL = "email"
    BACKGROUND = "background"
    AGENT = "agent"
    AGENT_RESULT = "agent_result"


class Source(Choice):
    MCP = "mcp"
    CI = "ci"
    VSCODE = "vscode"
    CLI = "cli"
    API = "api"
    OTEL = "otel"


class InputStatus(Choice):
    """`closed` means that the run ended before its question was answered."""

    PENDING = "pending"
    ANSWERED = "answered"
    CLOSED = "closed"


class ActiveTool(Reply, kw_only=True):
    id: str
    """The worker's id for the call."""
    name: str
    """The tool's name."""
    started_at: datetime
    """When the call began."""


class ToolProgress(Reply, kw_only=True):
    active_tools: list[ActiveTool]
    """The calls that are in progress."""
    completed_count: int
    """The calls completed since the run started or resumed."""
    last_completed_at: datetime | None = None
    """When the latest of them ended."""


class Advisor(Reply, kw_only=True):
    calls_used: int
    """The calls charged to the role `advisor`."""
    calls_allowed: int
    """The most that are allowed."""
    spend_micro_usd: int
    """What they cost, in credits."""
    spend_cap_micro_usd: int | None = None
    """The most that they may cost, in credits. Absent if there is no cap."""


class RunError(Reply, kw_only=True):
    class_: str = field(name="class")
    """The kind of failure: the worker's own, or the service's, such as `heartbeat_lost`."""
    message: str
    """What went wrong, and what was charged."""
    retryable: bool
    """Whether another attempt may succeed."""
    next_step: str
    """What a person should do about it."""
    upgrade: Upgrade | None = None
    """If the run ended at a limit, which one, and how to raise it."""


class ContentRefusal(Reply, kw_only=True):
    path: str
    """The part that was not saved, such as `output`."""
    cause: str
    """Why it was not saved."""


class SaveFailure(Reply, kw_only=True):
    """Says which parts of a run's content could not be saved, and why."""

    code: str
    """The worker's code, or else `too_large` for an `output` over 256 KiB."""
    content_refusals: list[ContentRefusal] | None = None
    """Each part that was not saved."""


class Question(Reply, kw_only=True):
    id: str
    """The id to send with the answer."""
    text: str
    """What is asked."""
    asked_at: datetime
    """When the run paused."""
    expires_at: datetime | None = None
    """When its `timeout_s` passes. Absent if it has none."""


class TestCounts(Reply, kw_only=True, omit_defaults=False):
    """A test run's results, counted by outcome."""

    total: int = 0
    """All the results."""
    passed: int = 0
    """Those that passed, flaky ones included."""
    failed: int = 0
    """Those with the status `failed`."""
    errored: int = 0
    """Those with the status `error`."""
    skipped: int = 0
    """Those that were skipped."""
    pending: int = 0
    """Those that wait for a grade."""
    flaky: int = 0
    """Those that passed only on a retry."""
    expected: int | None = None
    """How many results the run should have, if an upload said so."""
    pass_rate: float | None = None
    """`passed / (total - skipped)`, from 0 to 1. Null if that leaves no results."""


class MetricSummary(Reply, kw_only=True):
    mean: float
    """The metric's mean, in its own unit."""
    count: int
    """The number of results that have the metric."""


class VariantSummary(Reply, kw_only=True, omit_defaults=False):
    """The results of a run's uploads with one `variant`, or with none."""

    variant: str | None
    """The variant. Null for the uploads without one."""
    tests: TestCounts
    """Its results, counted by outcome."""
    metrics: dict[str, MetricSummary]
    """The mean of each of its metrics, by name."""


class ShardCounts(Reply, kw_only=True):
    received: int
    """The shards uploaded in this attempt."""
    carried: int
    """The shards carried over from an earlier attempt."""
    expected: int | None = None
    """How many the build has in all, if an upload said so."""


class RunFields(Reply, kw_only=True):
    """Every field of a run except `status`, whose values differ in the list of test runs."""

    id: str
    """The run's UUID."""
    workspace_id: str
    """Its workspace."""
    agent_id: str
    """Its agent's UUID."""
    agent_name: str
    """Its agent's name."""
    kind: str
    """`agent` for an agent's work, or `test` for a build's tests."""
    origin: str
    """What caused it: `user`, `schedule`, `email`, `background`, `agent` or `agent_result`."""
    source: str
    """What recorded it: `mcp`, `ci`, `vscode`, `cli`, `api` or `otel`."""
    thread_id: str
    """The same as `session_id`."""
    session_id: str
    """The conversation that it belongs to."""
    started_at: datetime
    """When it was created, unless its creator gave another time. Lists sort by it."""
    metadata: dict[str, str]
    """The pairs that it was created with, and its parent's."""
    credits: int | None
    """Its own charges less its refunds, in credits. Null until it reports usage."""
    tokens: int | None
    """Its input and output tokens. Null until it reports usage."""
    usage_by_role: UsageByRole | None
    """Its usage for each role, before refunds. Null until it reports usage."""
    gross_micro_usd: int
    """Its charges before refunds, in credits."""
    refunded_micro_usd: int
    """Its refunds, in credits."""
    advisor: Advisor
    """Its advisor's usage and limits."""
    tool_progress: ToolProgress | None
    """The last snapshot from a heartbeat. Null if there is none, or the run has ended."""
    name: str | None = None
    """Its label."""
    worker: str | None = None
    """The worker that holds it, or last did."""
    annotations: dict[str, str] | None = None
    """Pairs that can be changed at any time."""
    budget: int | None = None
    """The most that it, its other attempts and their descendants may spend, in credits."""
    parent_run_id: str | None = None
    """The run that it is a child of."""
    running_at: datetime | None = None
    """When it first became `running`."""
    last_heartbeat_at: datetime | None = None
    """When its last heartbeat arrived."""
    last_seen_at: datetime | None = None
    """A live run's last sign of life, from which `heartbeat_timeout_s` counts."""
    heartbeat_timeout_s: float | None = None
    """How long it may run without a sign of life, in seconds. Absent if there is no limit."""
    queue_timeout_s: float | None = None
    """How long it may stay queued, in seconds."""
    max_duration_s: float | None = None
    """How long it may take from `running_at`, in seconds."""
    max_attempts: int | None = None
    """The most attempts that its work may have."""
    retry_delay_s: float | None = None
    """The delay before the second attempt, in seconds."""
    available_at: datetime | None = None
    """When a later attempt can be started or claimed."""
    released_at: datetime | None = None
    """When its worker released it while it was paused."""
    first_attempt_run_id: str | None = None
    """The first attempt of its work. Absent in the first itself."""
    previous_attempt_run_id: str | None = None
    """The attempt that it replaces."""
    next_attempt_run_id: str | None = None
    """The attempt that replaces it."""
    ended_at: datetime | None = None
    """When it ended. Absent while it is live."""
    stop_reason: str | None = None
    """Why it stopped: the worker's words, a cancel's reason, or `continued`."""
    error: RunError | None = None
    """What went wrong, if it ended as `error` or `cancelled`."""
    cause: str | None = None
    """The same as `error.class`."""
    retryable: bool | None = None
    """The same as `error.retryable`."""
    upstream_status: int | None = None
    """The HTTP status from the model's provider, as its `finish` gave it."""
    history_error: str | None = None
    """An error with the conversation's history, as its `finish` gave it."""
    save_failure: SaveFailure | None = None
    """Content that could not be saved."""
    command_state: str | None = None
    """A stop request's state: `requested`, then `done` by the worker or `forced` by the service."""
    command_error: str | None = None
    """Why the stop was `forced`."""
    question: Question | None = None
    """What it asked, while it is `awaiting_input`."""
    input_status: str | None = None
    """Its latest question's state: `pending`, `answered`, or `closed` if the run ended first."""
    input_expired: bool | None = None
    """Whether a newer run of its conversation completed, so that it takes no answer."""
    input_updated_at: datetime | None = None
    """When `input_status` last changed."""
    resume_status: str | None = None
    """`pending` once there is an answer, then `resumed`, `continued` or `closed`."""
    resume_run_id: str | None = None
    """The answered run whose work it took over."""
    continuation_run_id: str | None = None
    """The run that took its work over."""
    refund_reason: str | None = None
    """The reason for its latest refund."""
    refund_withheld_reason: str | None = None
    """`daily_limit` if an automatic refund would have exceeded the workspace's limit."""
    retention_policy: RetentionPolicy | None = None
    """The workspace's current retention policy."""
    events_expired_at: datetime | None = None
    """When retention removed its events."""
    private_history_expired_at: datetime | None = None
    """When retention removed its input, output, answer and other private texts."""
    tests: TestCounts | None = None
    """A test run's results, counted by outcome."""
    shards: ShardCounts | None = None
    """A sharded test run's uploads."""
    key: str | None = None
    """The id of a test run's CI build."""
    attempt: int | None = None
    """Which attempt of its work or build it is, from 1."""
    commit: str | None = None
    """The commit that was tested."""
    branch: str | None = None
    """The branch that was tested."""
    pull_request: str | None = None
    """The pull request that was tested."""
    base_branch: str | None = None
    """The branch that its verdict compares with."""
    base_commit: str | None = None
    """The merge base of the commit that was tested."""
    exit_code: int | None = None
    """The first exit code of its own shards' test runners that was not zero, or else zero."""
    voided_at: datetime | None = None
    """When the test run was taken out of history."""
    void_reason: str | None = None
    """Why it was voided."""
    customer: str | None = None
    """The end customer that it works for."""
    erased_at: datetime | None = None
    """When the erasure of its texts was completed."""
    metrics: dict[str, MetricSummary] | None = None
    """The mean of each of a test run's metrics, by name."""
    variants: list[VariantSummary] | None = None
    """A test run's figures for each variant, if any upload had one."""


class Run(RunFields, kw_only=True):
    """An agent run or a test run. Lists omit `input`, `output` and the answer."""

    status: RunStatus
    """`completed`, `error` and `cancelled` are final. Failed tests do not make it `error`."""
    input: Any = None
    """What it was asked to do. Only a read of one run, and a claim, have it."""
    output: Any = None
    """Its result. Only a read of one run has it."""
    answer: Any = None
    """The answer to its latest question."""
    answered_by: str | None = None
    """Who gave that answer."""
    warnings: list[str] | None = None
    """In the reply to an upload: what was repaired, guessed or ignored."""
    dashboard_url: str | None = None
    """Its page in the dashboard. A read of one run and the reply to an upload have it."""
    tree_credits: int | None = None
    """Its net cost with that of all its descendants, in credits. A read of one run has it."""
