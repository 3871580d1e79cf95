"""Types for the keyword arguments of the client's methods. Keys match the API's field names."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal, NotRequired, TypedDict

from runtally.contract.alerts import AlertKind
from runtally.contract.commands import FinalStatus, FirstStatus, Operation
from runtally.contract.credits import EntryKind, Role
from runtally.contract.customers import AllowancePeriod
from runtally.contract.marks import Mark
from runtally.contract.results import ReportFormat, ResultStatus
from runtally.contract.run_queries import Order, Until, View
from runtally.contract.runs import InputStatus, Origin, RunKind, RunStatus, Source
from runtally.contract.steps import ToolStatus
from runtally.contract.verdicts import TestSort
from runtally.contract.webhooks import WebhookFormat
from runtally.contract.workspaces import Scope

Credits = int | float | Decimal
RoleName = Role | Literal["executor", "advisor", "reviewer"]
AlertKindName = AlertKind | Literal["error_rate", "spend", "missing_run", "waiting"]
ScopeName = Scope | Literal["read", "write", "admin"]
UntilName = Until | Literal["ended", "paused", "answered"]
FirstStatusName = FirstStatus | Literal["queued", "running"]
FinalStatusName = FinalStatus | Literal["completed", "error", "cancelled"]
StatusName = (
    RunStatus | Literal["queued", "running", "awaiting_input", "completed", "error", "cancelled"]
)
OriginName = Origin | Literal["user", "schedule", "email", "background", "agent", "agent_result"]
SourceName = Source | Literal["mcp", "ci", "vscode", "cli", "api", "otel"]
MarkName = Mark | Literal["quarantined", "never_excuse"]
ResultStatusName = ResultStatus | Literal["passed", "failed", "error", "skipped", "pending"]
FormatName = (
    ReportFormat
    | Literal["junit", "ctrf", "tap", "promptfoo", "inspect", "json", "jsonl", "csv"]
    | Literal["trx", "gotest", "jest"]
)


class AdvisorOptions(TypedDict, total=False):
    calls_allowed: int
    spend_cap_micro_usd: Credits | None


class RunOptions(TypedDict, total=False):
    id: str | None
    session_id: str | None
    origin: OriginName
    source: SourceName
    name: str | None
    input: Any
    metadata: Mapping[str, str] | None
    worker: str | None
    started_at: datetime | None
    parent_run_id: str | None
    resume_run_id: str | None
    budget: Credits | None
    advisor: AdvisorOptions | None
    heartbeat_timeout_s: float | None
    queue_timeout_s: float | None
    max_duration_s: float | None
    max_attempts: int
    retry_delay_s: float
    customer: str | None


class ActiveToolFields(TypedDict):
    id: str
    name: str
    started_at: NotRequired[datetime | None]


class ToolProgressFields(TypedDict, total=False):
    active_tools: Sequence[ActiveToolFields] | None
    completed_count: int
    last_completed_at: datetime | None


ErrorFields = TypedDict(
    "ErrorFields",
    {
        "class": str | None,
        "message": str | None,
        "retryable": bool | None,
        "next_step": str | None,
    },
    total=False,
)


class SaveFailureFields(TypedDict):
    code: str
    content_refusals: NotRequired[Sequence[Mapping[str, str]] | None]


class FinishOptions(TypedDict, total=False):
    stop_reason: str | None
    output: Any
    ended_at: datetime | None
    error: ErrorFields | None
    upstream_status: int | None
    history_error: str | None
    save_failure: SaveFailureFields | None
    worker: str | None


class RunFilters(TypedDict, total=False):
    agent: str | None
    status: StatusName | Sequence[StatusName] | None
    kind: RunKind | Literal["agent", "test"] | None
    name: str | None
    origin: OriginName | None
    source: SourceName | None
    session_id: str | None
    parent_run_id: str | None
    has_parent: bool | None
    input_status: InputStatus | Literal["pending", "answered", "closed"] | None
    cause: str | None
    worker: str | None
    key: str | None
    branch: str | None
    commit: str | None
    has_failures: bool | None
    started_after: datetime | None
    started_before: datetime | None
    metadata: Mapping[str, str] | None
    annotation: Mapping[str, str] | None
    view: View | Literal["overview"] | None
    order: Order | Literal["newest", "oldest"]
    customer: str | None


class StepFields(TypedDict):
    id: str
    name: str
    started_at: datetime
    ended_at: datetime
    status: ToolStatus | Literal["ok", "error"]
    error: NotRequired[str | None]
    input: NotRequired[Any]
    output: NotRequired[Any]


class BatchEntry(TypedDict):
    op: (
        Operation
        | Literal[
            "create", "start", "heartbeat", "pause", "answer", "resume", "finish", "cancel", "usage"
        ]
        | Literal["steps", "release"]
    )
    run_id: str
    body: NotRequired[Mapping[str, Any] | None]


class UsageDetails(TypedDict, total=False):
    id: str
    credits: Credits | None
    tokens: int | None
    input_tokens: int | None
    output_tokens: int | None
    cached_tokens: int | None
    calls: int
    model: str | None
    hold_id: str | None
    occurred_at: datetime | None
    provider: str | None
    cache_write_tokens: int | None
    reasoning_tokens: int | None
    response_id: str | None
    provider_usage: Any
    unpriced: bool


class HoldEstimate(TypedDict, total=False):
    model: str | None
    provider: str | None
    input_tokens: int | None
    max_output_tokens: int | None


class TimeRange(TypedDict, total=False):
    from_: datetime | None
    to: datetime | None


class StatsFilters(TimeRange, total=False):
    agent: str | None
    kind: RunKind | Literal["agent", "test"] | None
    customer: str | None


class PeriodFilters(TimeRange, total=False):
    customer: str | None
    after_ledger_seq: int | None
    through_ledger_seq: int | None


class UsageFilters(PeriodFilters, total=False):
    agent: str | None


class LedgerFilters(PeriodFilters, total=False):
    run_id: str | None
    kind: EntryKind | Literal["grant", "charge", "refund"] | None


class TestRunOptions(TypedDict, total=False):
    name: str | None
    source: SourceName
    commit: str | None
    branch: str | None
    pull_request: str | int | None
    metadata: Mapping[str, str] | None
    started_at: datetime | None
    key: str | int | None
    attempt: int
    variant: str | None
    shard: str | int | None
    shards: int | None
    expected: int | None
    complete: bool | None
    heartbeat_timeout_s: float | None
    base_branch: str | None
    base_commit: str | None
    exit_code: int | None
    cut_short: str | None
    pass_mark: str | Sequence[str] | None
    lower_is_better: str | Sequence[str] | None
    tolerance: str | Sequence[str] | Mapping[str, float] | None
    ungated: str | Sequence[str] | None


class ResultFilters(TypedDict, total=False):
    status: ResultStatusName | Sequence[ResultStatusName] | None
    name: str | None


class HistoryFilters(TypedDict, total=False):
    sort: TestSort | Literal["flaky", "failing", "slow", "slowdown"]
    name: str | None
    branch: str | None
    search: str | None


class ResultHistoryFilters(TypedDict, total=False):
    suite: str | None
    variant: str | None
    name: str | None
    branch: str | None


class RetentionOptions(TypedDict, total=False):
    events_days: int | None
    private_history_days: int | None


class AllowanceFields(TypedDict):
    credits: Credits
    period: AllowancePeriod | Literal["day", "month"]


class WorkspaceSettings(TypedDict, total=False):
    prepaid: bool
    auto_refund_causes: Sequence[str]
    auto_refund_daily_limit: Credits
    retention_policy: RetentionOptions
    default_allowance: AllowanceFields | None
    store_trace_content: bool


class WebhookOptions(TypedDict, total=False):
    types: Sequence[str] | None
    agent: str | None
    statuses: Sequence[StatusName] | None
    format: WebhookFormat | Literal["standard", "slack"]


class WebhookChanges(WebhookOptions, total=False):
    url: str
    enabled: bool
    after: int


class AlertOptions(TypedDict, total=False):
    threshold: float | None
    min_runs: int | None
    agent: str | None
    run_name: str | None
    customer: str | None
