"""Test runs, their uploads and their results."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta

from runtally.contract import limits
from runtally.contract.base import (
    IDENTIFIER_PATTERN,
    Choice,
    HeartbeatTimeout,
    Identifier,
    LongPageSize,
    Metadata,
    Reason,
    Reply,
    Request,
    check_metadata_size,
    in_utc,
)
from runtally.contract.commands import RunName
from runtally.contract.metric_options import RESOURCES, MetricOptions
from runtally.contract.runs import RunFields, Source

Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
# Windows has unsigned 32-bit codes, and Python gives a signal as a negative one.
ExitCode = Annotated[int, Meta(ge=-(2**31), lt=2**32)]
Ordinal = Annotated[int, Meta(ge=1, le=1_000_000_000)]
MetricList = Annotated[list[Identifier], Meta(max_length=limits.UPLOAD_METRICS)]
MetricName = Annotated[
    str, Meta(min_length=1, max_length=limits.METRIC_NAME_CHARS, pattern=IDENTIFIER_PATTERN)
]
MetricValue = Annotated[float, Meta(ge=-limits.METRIC_VALUE, le=limits.METRIC_VALUE)]
# As in an upload, a long text is truncated when stored, so only the body's size limits it.
GradeText = Annotated[str, Meta(max_length=limits.BATCH_BYTES)]


class ResultStatus(Choice):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    SKIPPED = "skipped"
    PENDING = "pending"


class Result(Reply, kw_only=True, gc=False):
    """One trial of one test. For an agent scenario, `name` is its `scenario_id`.

    `retries` counts its earlier tries, all of which failed. `variant` and `shard` come from the
    upload. `carried` marks a result from an earlier attempt. `metrics` includes `score`, and is
    absent if that is the only one. `credits` (micro-USD) is what the result cost, and is not
    charged. `agent_run_id` is the run that produced it.
    """

    name: str
    status: ResultStatus
    suite: str | None = None
    duration_ms: float | None = None
    score: float | None = None
    flaky: bool = False
    retries: int = 0
    message: str | None = None
    output: str | None = None
    scenario_id: str | None = None
    user_message: str | None = None
    agent_response: str | None = None
    tools_called: list[str] | None = None
    notes: str | None = None
    variant: str | None = None
    shard: str | None = None
    carried: bool = False
    metrics: dict[str, float] | None = None
    credits: int | None = None
    tokens: int | None = None
    agent_run_id: str | None = None


class ReportFormat(Choice):
    JUNIT = "junit"
    CTRF = "ctrf"
    TAP = "tap"
    PROMPTFOO = "promptfoo"
    INSPECT = "inspect"
    JSON = "json"
    JSONL = "jsonl"
    CSV = "csv"
    TRX = "trx"
    GOTEST = "gotest"
    JEST = "jest"


class UploadOptions(Request, kw_only=True):
    """Uploads with the same `agent`, `name`, `key` and `attempt` are merged into one run.

    `exit_code` is the test runner's. `cut_short` says why it stopped early, if it did.

    A result that misses a `pass_mark`, such as `similarity>=0.8`, fails. `tolerance` is how far a
    metric's mean may get worse, as in `score=0.02` or `credits=10%`. `lower_is_better` and
    `ungated`, which keeps a metric out of the verdict, name metrics.
    """

    agent: Identifier
    name: RunName | None = None
    source: Source = Source.API
    commit: Identifier | None = None
    branch: Identifier | None = None
    pull_request: Identifier | Count | None = None
    metadata: Metadata | None = None
    started_at: datetime | None = None
    key: Identifier | Count | None = None
    attempt: Ordinal = 1
    variant: Identifier | None = None
    shard: Identifier | Count | None = None
    shards: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    expected: Count | None = None
    complete: bool | None = None
    heartbeat_timeout_s: HeartbeatTimeout | None = 7_200.0
    base_branch: Identifier | None = None
    base_commit: Identifier | None = None
    exit_code: ExitCode | None = None
    cut_short: Reason | None = None
    pass_mark: MetricList | Identifier | None = None
    lower_is_better: MetricList | Identifier | None = None
    tolerance: MetricList | Identifier | dict[Identifier, float] | None = None
    ungated: MetricList | Identifier | None = None

    def metric_options(self) -> MetricOptions:
        return MetricOptions.parse(
            self.pass_mark, self.lower_is_better, self.tolerance, self.ungated
        )

    def __post_init__(self) -> None:
        self.metric_options()
        self.started_at = in_utc(self.started_at)
        if self.metadata:
            check_metadata_size(self.metadata)
        if self.key is None and (self.shards or 1) > 1:
            raise ValueError("`shards` needs `key`, the build id that groups the shards")


class CreateTestRun(UploadOptions, kw_only=True):
    """Each result is `{name, status, ...}`, or a scenario, `{scenario_id, passed, ...}`."""

    results: list[Any] = []


class ImportQuery(UploadOptions, kw_only=True):
    format: ReportFormat | None = None


class AppendResults(Request, kw_only=True):
    results: list[Any] = []
    id: Identifier | None = None
    complete: bool = False


class Grade(Request, kw_only=True):
    """The verdict on one pending result.

    An omitted `suite` or `variant` matches any. `trial` counts a test's results in upload order,
    from 1, and is needed if several are pending.
    """

    name: Annotated[GradeText, Meta(min_length=1)]
    status: ResultStatus
    suite: GradeText | None = None
    variant: GradeText | None = None
    trial: Ordinal | None = None
    metrics: (
        Annotated[dict[MetricName, MetricValue], Meta(max_length=limits.RESULT_METRICS)] | None
    ) = None
    message: GradeText | None = None

    def __post_init__(self) -> None:
        if self.status is ResultStatus.PENDING:
            raise ValueError("A grade's `status` is passed, failed, error or skipped, not pending")
        for name in RESOURCES:
            if name in (self.metrics or ()):
                raise ValueError(f"A grade cannot change `{name}`. Give the metric another name")


class GradeResults(Request, kw_only=True):
    """All the grades are stored, or none. Sending the same `id` again is safe."""

    id: Identifier
    grades: Annotated[list[Grade], Meta(min_length=1, max_length=limits.REQUEST_GRADES)]


class ResultsQuery(Request, kw_only=True):
    """`name` is a case-insensitive substring of the test's name."""

    status: list[ResultStatus] = []
    name: str | None = None
    limit: LongPageSize = 20
    cursor: str | None = None


class TestRunStatus(Choice):
    PENDING = "pending"
    RUNNING = "running"
    COMPLETED = "completed"
    FAILED = "failed"


class TestRun(RunFields, kw_only=True):
    status: TestRunStatus


class TestRunsQuery(Request, kw_only=True):
    agent: Identifier | None = None
    status: TestRunStatus | None = None
    limit: LongPageSize = 10
    offset: Annotated[int, Meta(ge=0, le=2**62)] = 0


class TestRunPage(Reply, kw_only=True):
    items: list[TestRun]
    total: int
