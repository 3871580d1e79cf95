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
    """One trial of one test."""

    name: str
    """The test's name. For an agent scenario, its `scenario_id`."""
    status: ResultStatus
    """Its outcome. A `pending` result waits for a grade."""
    suite: str | None = None
    """The test's suite, if it has one."""
    duration_ms: float | None = None
    """How long it took, in milliseconds."""
    score: float | None = None
    """Its score, on the scale that the test uses."""
    flaky: bool = False
    """Whether it passed only on a retry."""
    retries: int = 0
    """How many earlier tries failed."""
    message: str | None = None
    """Why it failed."""
    output: str | None = None
    """What it printed."""
    scenario_id: str | None = None
    """The id of an agent scenario."""
    user_message: str | None = None
    """What the scenario said to the agent."""
    agent_response: str | None = None
    """What the agent replied."""
    tools_called: list[str] | None = None
    """The names of the tools that the agent called."""
    notes: str | None = None
    """Notes on the scenario's outcome."""
    variant: str | None = None
    """The `variant` of its upload."""
    shard: str | None = None
    """The `shard` of its upload."""
    carried: bool = False
    """Whether it comes from an earlier attempt of the build."""
    metrics: dict[str, float] | None = None
    """Its measurements by name, with `score`. Absent if that is the only one."""
    credits: int | None = None
    """What it cost, in credits. This is not charged."""
    tokens: int | None = None
    """The tokens that it used."""
    agent_run_id: str | None = None
    """The agent run that produced it."""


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
    """Uploads with the same `agent`, `name`, `key` and `attempt` are merged into one run."""

    agent: Identifier
    """The name or id of the agent whose tests these are. A new name registers the agent."""
    name: RunName | None = None
    """Tells an agent's suites apart, such as `unit` and `evals`. Each has its own history."""
    source: Source = Source.API
    """The kind of program that uploads them."""
    commit: Identifier | None = None
    """The commit that was tested."""
    branch: Identifier | None = None
    """The branch that was tested."""
    pull_request: Identifier | Count | None = None
    """The pull request that was tested. Such a run is left out of its branch's history."""
    metadata: Metadata | None = None
    """Pairs to filter by, up to 16 KiB, from the first upload. In a query, repeat KEY:VALUE."""
    started_at: datetime | None = None
    """When the tests started, from the first upload. By default now."""
    key: Identifier | Count | None = None
    """The CI build's id. It joins shards into one run, and makes the upload safe to retry."""
    attempt: Ordinal = 1
    """The build's attempt. A higher one makes a new run, which carries over earlier shards."""
    variant: Identifier | None = None
    """An OS, a browser or a model. It is part of each test's identity."""
    shard: Identifier | Count | None = None
    """This upload's label among the build's shards."""
    shards: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    """How many shards the build has, over all variants. The run completes when all are in."""
    expected: Count | None = None
    """How many results the run should have."""
    complete: bool | None = None
    """False leaves the run open for more results. By default, a run without shards completes."""
    heartbeat_timeout_s: HeartbeatTimeout | None = 7_200.0
    """How long an open run waits for its next upload, in seconds. Null is no limit."""
    base_branch: Identifier | None = None
    """The branch that the verdict compares with. By default `main`."""
    base_commit: Identifier | None = None
    """The merge base. Failures that its build has too are not new."""
    exit_code: ExitCode | None = None
    """The test runner's exit code. If it is not 0 and no result failed, the run cannot pass."""
    cut_short: Reason | None = None
    """Why the runner stopped early, if it did. The run then cannot pass."""
    pass_mark: MetricList | Identifier | None = None
    """Conditions such as `similarity>=0.8`. A result that misses one fails."""
    lower_is_better: MetricList | Identifier | None = None
    """The metrics for which a lower value is better."""
    tolerance: MetricList | Identifier | dict[Identifier, float] | None = None
    """How far a metric's mean may get worse: in its own unit, as in `score=0.02`, or as a
    percentage of the base's mean, as in `credits=10%`. By default 1%.
    """
    ungated: MetricList | Identifier | None = None
    """The metrics to keep out of the verdict."""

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
    results: list[Any] = []
    """Up to 200,000 results, each a test or an agent scenario."""


class ImportQuery(UploadOptions, kw_only=True):
    format: ReportFormat | None = None
    """The format of every file. By default it is detected from the content."""


class AppendResults(Request, kw_only=True):
    results: list[Any] = []
    """The results to add, each a test or an agent scenario."""
    id: Identifier | None = None
    """Your id for these results, unique in the run, which makes the request safe to retry."""
    complete: bool = False
    """Complete the run after adding them."""


class Grade(Request, kw_only=True):
    """The verdict on one pending result."""

    name: Annotated[GradeText, Meta(min_length=1)]
    """The result's name, or its `scenario_id`."""
    status: ResultStatus
    """Its outcome. It cannot be `pending`."""
    suite: GradeText | None = None
    """Its suite. Needed only if several tests have the name."""
    variant: GradeText | None = None
    """Its variant. Needed only if several tests have the name."""
    trial: Ordinal | None = None
    """Which of the test's results, from 1 in upload order. Needed if several are pending."""
    metrics: (
        Annotated[dict[MetricName, MetricValue], Meta(max_length=limits.RESULT_METRICS)] | None
    ) = None
    """Measurements to add to the result's. They replace any of the same name."""
    message: GradeText | None = None
    """Replaces the result's message."""

    def __post_init__(self) -> None:
        if self.status is ResultStatus.PENDING:
            raise ValueError("A grade's `status` is passed, failed, error or skipped, not pending")
        for name in RESOURCES:
            if name in (self.metrics or ()):
                raise ValueError(f"A grade cannot change `{name}`. Give the metric another name")


class GradeResults(Request, kw_only=True):
    id: Identifier
    """Your id for these grades, unique in the run, which makes the request safe to retry."""
    grades: Annotated[list[Grade], Meta(min_length=1, max_length=limits.REQUEST_GRADES)]
    """All of them are stored, or none."""


class ResultsQuery(Request, kw_only=True):
    status: list[ResultStatus] = []
    """Only results with one of these statuses, separated by commas."""
    name: str | None = None
    """Only tests whose name contains this, in any letter case."""
    limit: LongPageSize = 20
    """The most items in a page."""
    cursor: str | None = None
    """The previous page's `next_cursor`. Send the same filters with it."""


class TestRunStatus(Choice):
    PENDING = "pending"
    RUNNING = "running"
    COMPLETED = "completed"
    FAILED = "failed"


class TestRun(RunFields, kw_only=True):
    status: TestRunStatus
    """`pending` is queued, `running` includes paused, and `failed` is `error` or `cancelled`. A run
    whose tests failed is `completed`.
    """


class TestRunsQuery(Request, kw_only=True):
    agent: Identifier | None = None
    """Only this agent's runs, by name or id."""
    status: TestRunStatus | None = None
    """Only runs with this status. `failed` means interrupted, not that a test failed."""
    limit: LongPageSize = 10
    """The most items in a page."""
    offset: Annotated[int, Meta(ge=0, le=2**62)] = 0
    """How many runs to skip."""


class TestRunPage(Reply, kw_only=True):
    items: list[TestRun]
    """The test runs, newest first."""
    total: int
    """How many match, over all pages."""
