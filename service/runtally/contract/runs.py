"""The run object, and the queries that read and list runs."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, field

from runtally.contract.base import (
    Choice,
    CustomerId,
    Identifier,
    PageQuery,
    Reply,
    Request,
    Uuid,
    WaitSeconds,
    in_utc,
)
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
    name: str
    started_at: datetime


class ToolProgress(Reply, kw_only=True):
    active_tools: list[ActiveTool]
    completed_count: int
    last_completed_at: datetime | None = None


class Advisor(Reply, kw_only=True):
    calls_used: int
    calls_allowed: int
    spend_micro_usd: int
    spend_cap_micro_usd: int | None = None


class RunError(Reply, kw_only=True):
    class_: str = field(name="class")
    message: str
    retryable: bool
    next_step: str
    upgrade: Upgrade | None = None


class ContentRefusal(Reply, kw_only=True):
    path: str
    cause: str


class SaveFailure(Reply, kw_only=True):
    """Says which parts of a run's content could not be saved, and why."""

    code: str
    content_refusals: list[ContentRefusal] | None = None


class Question(Reply, kw_only=True):
    id: str
    text: str
    asked_at: datetime
    expires_at: datetime | None = None


class TestCounts(Reply, kw_only=True, omit_defaults=False):
    """`flaky` counts tests that passed on a retry. `pass_rate` excludes skipped tests."""

    total: int = 0
    passed: int = 0
    failed: int = 0
    errored: int = 0
    skipped: int = 0
    pending: int = 0
    flaky: int = 0
    expected: int | None = None
    pass_rate: float | None = None


class MetricSummary(Reply, kw_only=True):
    """A metric's mean over the `count` results that have it."""

    mean: float
    count: int


class VariantSummary(Reply, kw_only=True, omit_defaults=False):
    """The results of a run's uploads with one `variant`, or with none."""

    variant: str | None
    tests: TestCounts
    metrics: dict[str, MetricSummary]


class ShardCounts(Reply, kw_only=True):
    """Shards `received` in this attempt, `carried` from an earlier one, and `expected` in all."""

    received: int
    carried: int
    expected: int | None = None


class RunFields(Reply, kw_only=True):
    """Every field of a run except `status`, whose values differ in the list of test runs."""

    id: str
    workspace_id: str
    agent_id: str
    agent_name: str
    kind: str
    origin: str
    source: str
    thread_id: str
    session_id: str
    started_at: datetime
    metadata: dict[str, str]
    credits: int | None
    tokens: int | None
    usage_by_role: UsageByRole | None
    gross_micro_usd: int
    refunded_micro_usd: int
    advisor: Advisor
    tool_progress: ToolProgress | None
    name: str | None = None
    worker: str | None = None
    annotations: dict[str, str] | None = None
    budget: int | None = None
    parent_run_id: str | None = None
    running_at: datetime | None = None
    last_heartbeat_at: datetime | None = None
    last_seen_at: datetime | None = None
    heartbeat_timeout_s: float | None = None
    queue_timeout_s: float | None = None
    max_duration_s: float | None = None
    max_attempts: int | None = None
    retry_delay_s: float | None = None
    available_at: datetime | None = None
    released_at: datetime | None = None
    first_attempt_run_id: str | None = None
    previous_attempt_run_id: str | None = None
    next_attempt_run_id: str | None = None
    ended_at: datetime | None = None
    stop_reason: str | None = None
    error: RunError | None = None
    cause: str | None = None
    retryable: bool | None = None
    upstream_status: int | None = None
    history_error: str | None = None
    save_failure: SaveFailure | None = None
    command_state: str | None = None
    command_error: str | None = None
    question: Question | None = None
    input_status: str | None = None
    input_expired: bool | None = None
    input_updated_at: datetime | None = None
    resume_status: str | None = None
    resume_run_id: str | None = None
    continuation_run_id: str | None = None
    refund_reason: str | None = None
    refund_withheld_reason: str | None = None
    retention_policy: RetentionPolicy | None = None
    events_expired_at: datetime | None = None
    private_history_expired_at: datetime | None = None
    tests: TestCounts | None = None
    shards: ShardCounts | None = None
    key: str | None = None
    attempt: int | None = None
    commit: str | None = None
    branch: str | None = None
    pull_request: str | None = None
    base_branch: str | None = None
    base_commit: str | None = None
    exit_code: int | None = None
    voided_at: datetime | None = None
    void_reason: str | None = None
    customer: str | None = None
    erased_at: datetime | None = None
    metrics: dict[str, MetricSummary] | None = None
    variants: list[VariantSummary] | None = None


class Run(RunFields, kw_only=True):
    """An agent run or a test run. Lists omit `input`, `output` and the answer.

    A read of one run has `dashboard_url`, and `tree_credits`: its net cost with its descendants'.
    The response to an upload has `dashboard_url` and `warnings`.
    """

    status: RunStatus
    input: Any = None
    output: Any = None
    answer: Any = None
    answered_by: str | None = None
    warnings: list[str] | None = None
    dashboard_url: str | None = None
    tree_credits: int | None = None


class View(Choice):
    OVERVIEW = "overview"


class Order(Choice):
    NEWEST = "newest"
    OLDEST = "oldest"


class RunsQuery(PageQuery, kw_only=True):
    """Filters for listing runs. A run must match every filter given."""

    agent: Identifier | None = None
    status: list[RunStatus] = []
    kind: RunKind | None = None
    name: str | None = None
    origin: Origin | None = None
    source: Source | None = None
    session_id: Identifier | None = None
    parent_run_id: Uuid | None = None
    has_parent: bool | None = None
    input_status: InputStatus | None = None
    cause: Identifier | None = None
    worker: Identifier | None = None
    key: Identifier | None = None
    branch: Identifier | None = None
    commit: Identifier | None = None
    has_failures: bool | None = None
    started_after: datetime | None = None
    started_before: datetime | None = None
    metadata: tuple[Annotated[str, Meta(description="KEY:VALUE")], ...] = ()
    annotation: tuple[Annotated[str, Meta(description="KEY:VALUE")], ...] = ()
    view: View | None = None
    order: Order = Order.NEWEST
    customer: CustomerId | None = None

    def __post_init__(self) -> None:
        self.started_after = in_utc(self.started_after)
        self.started_before = in_utc(self.started_before)
        for name, pairs in ("metadata", self.metadata), ("annotation", self.annotation):
            for pair in pairs:
                if ":" not in pair:
                    raise ValueError(f"`{name}` takes KEY:VALUE, not {pair!r}")


class Until(Choice):
    ENDED = "ended"
    PAUSED = "paused"
    ANSWERED = "answered"


class RunQuery(Request, kw_only=True):
    """Waits up to `wait_s` for the run to have reached the state `until`."""

    wait_s: WaitSeconds = 0
    until: Until = Until.ENDED
