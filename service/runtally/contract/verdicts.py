"""A test run's verdict, and each test's history."""

from typing import Annotated

from msgspec import Meta

from runtally.contract.base import Choice, Identifier, PageQuery, Reply, Request
from runtally.contract.commands import RunName
from runtally.contract.limits import TEST_NAME_BYTES
from runtally.contract.marks import Mark
from runtally.contract.results import ResultStatus

DEFAULT_BASE_BRANCH = "main"
HISTORY_BUILDS = 100
LISTED_TESTS = 1_000
LISTED_MESSAGE_CHARS = 2_000

Search = Annotated[str, Meta(max_length=TEST_NAME_BYTES)]


class CompareQuery(Request, kw_only=True):
    base: Identifier | None = None
    """The id or id prefix of a run to compare with, in place of `base_branch`."""
    base_branch: Identifier | None = None
    """The branch whose builds are the history. By default the run's `base_branch`, else `main`."""
    strict: bool = False
    """Fail on any failing test that is not quarantined."""
    allow_fewer: bool = False
    """Accept a run that lacks tests or metrics of its base."""
    require_green: bool = False
    """Fail on tests that fail in the base too."""

    def __post_init__(self) -> None:
        if self.base is not None and self.base_branch is not None:
            raise ValueError("Send `base` or `base_branch`, not both")


class Verdict(Choice):
    PASS = "pass"
    FAIL = "fail"
    INCONCLUSIVE = "inconclusive"


class ComparedTest(Reply, kw_only=True):
    """A test's result in this run or, for a removed test, in the base."""

    suite: str | None
    """The test's suite, if it has one."""
    name: str
    """The test's name."""
    variant: str | None
    """The `variant` that it was uploaded with, if any."""
    status: ResultStatus
    """Its outcome."""
    message: str | None = None
    """The start of a failing test's message."""
    cause: str | None = None
    """In `newly_failing`: `broke`, `new` or `beyond_history`. In `excused`: `unconfirmed`,
    `quarantined`, or absent for a flaky test. `never_excuse` if only that mark fails it.
    """
    trials: int | None = None
    """A failing test's tries in this run, retries included."""
    failures: int | None = None
    """How many of those failed."""
    history_trials: int | None = None
    """A failing test's trials in the history."""
    history_failures: int | None = None
    """How many of those failed."""


class ComparisonCounts(Reply, kw_only=True, omit_defaults=False):
    newly_failing: int
    """The number of tests that this run broke, or added as failing."""
    fixed: int
    """The number that failed in the base, and pass now."""
    still_failing: int
    """The number that fail in the base too."""
    added: int
    """The number that only this run has."""
    removed: int
    """The number that only the base has."""
    excused: int
    """The number whose failure is excused."""
    newly_skipped: int = 0
    """The number that ran in the base, and are skipped now."""


class MovedTest(Reply, kw_only=True, omit_defaults=False):
    """A test's mean value of one metric, in the metric's unit."""

    suite: str | None
    """The test's suite, if it has one."""
    name: str
    """The test's name."""
    variant: str | None
    """The `variant` that it was uploaded with, if any."""
    base: float
    """Its mean in the base."""
    current: float
    """Its mean in this run."""
    difference: float
    """`current` minus `base`."""


class MetricChange(Reply, kw_only=True, omit_defaults=False):
    """The means of a metric, in its own unit, over the tests that have it in both runs."""

    base: float | None
    """The mean in the base, in the metric's unit."""
    current: float | None
    """The mean in this run, in the metric's unit."""
    difference: float | None = None
    """`current` minus `base`."""
    interval: Annotated[list[float], Meta(min_length=2, max_length=2)] | None = None
    """`[low, high]`: the difference, give or take noise. Null if the noise is unknown."""
    tolerance: float | None = None
    """How far the mean may get worse, in the metric's unit."""
    tests: int = 0
    """How many tests have the metric in both runs. If none, each mean is of its run's own tests."""
    regressed: bool = False
    """Whether it is worse by more than both noise and `tolerance`."""


class VariantChange(MetricChange, kw_only=True, omit_defaults=False):
    variant: str | None
    """The variant. Null for the uploads without one."""


class ComparedMetric(MetricChange, kw_only=True, omit_defaults=False):
    """One metric, over all of a run's tests. It fails the gate if it is `gated` and `regressed`."""

    name: str
    """The metric's name."""
    gated: bool
    """Whether it counts in the verdict."""
    lower_is_better: bool
    """Whether a lower value is better."""
    base_run_id: str | None = None
    """The run that it was compared with."""
    noise_builds: int = 0
    """How many builds the noise was estimated from. 1 means from the paired differences."""
    variants: list[VariantChange] = []
    """With several variants, the figures of each. A regression of any is the metric's too."""
    moved_most: list[MovedTest] = []
    """Up to five tests, the worst first. After a regression, only those that got worse."""


class Comparison(Reply, kw_only=True, omit_defaults=False):
    """A test run's verdict. Each list has up to 1,000 tests; `counts` has the full totals.

    A failing test is in one of `newly_failing`, `still_failing` and `excused`.
    """

    run_id: str
    """The test run that is judged."""
    verdict: Verdict
    """Only `pass` lets a build ship. `inconclusive` means that results or evidence are missing."""
    reasons: list[str]
    """Sentences that explain the verdict."""
    base_run_id: str | None
    """The run that it is compared with. Null if there is none."""
    history_builds: int
    """How many earlier builds it was judged against, up to 100."""
    counts: ComparisonCounts
    """The full length of each list."""
    newly_failing: list[ComparedTest]
    """Failures that the history does not explain. They fail the gate."""
    fixed: list[ComparedTest]
    """Tests that failed in the base, and pass now."""
    still_failing: list[ComparedTest]
    """Tests that fail in the base too."""
    added: list[ComparedTest]
    """Tests that only this run has."""
    removed: list[ComparedTest]
    """Tests that only the base has."""
    excused: list[ComparedTest]
    """Failing tests that are flaky, quarantined or unconfirmed."""
    newly_skipped: list[ComparedTest] = []
    """Tests that ran in the base, and are skipped now."""
    metrics: list[ComparedMetric] = []
    """Each metric against the base, regressions first."""


class TestSort(Choice):
    FLAKY = "flaky"
    FAILING = "failing"
    SLOW = "slow"
    SLOWDOWN = "slowdown"


class AgentTestsQuery(PageQuery, kw_only=True):
    sort: TestSort = TestSort.FAILING
    """What to rank by: recent flakiness, failures, mean duration, or growth in duration."""
    name: RunName | None = None
    """Only test runs with this name."""
    branch: Identifier | None = None
    """The branch to read. By default `main` or, if that has no builds, the newest build's base
    branch or its own.
    """
    search: Search | None = None
    """Only tests whose name or suite contains this, in any letter case."""


class TestHistory(Reply, kw_only=True):
    """One test's results over the last 100 builds."""

    suite: str | None
    """The test's suite, if it has one."""
    name: str
    """The test's name."""
    variant: str | None
    """The `variant` that it was uploaded with, if any."""
    status: ResultStatus
    """Its latest result."""
    steady: bool
    """False if its history shows it to be flaky."""
    trials: int
    """The number of its results, without skipped and pending ones."""
    failures: int
    """How many of those failed or errored."""
    flaky: int
    """How many passed only on a retry."""
    pass_rate: float | None
    """The fraction of its trials that passed, from 0 to 1. Null if it has none."""
    duration_ms: float | None
    """Its mean duration, in milliseconds."""
    recent: Annotated[list[ResultStatus], Meta(description="Up to 20 results, oldest first")]
    """Its last 20 results, oldest first."""
    last_run_id: str
    """The run of its latest result."""
    message: str | None = None
    """The message of its latest result."""
    mark: Mark | None = None
    """Its mark, if it has one."""
    flakiness: float | None = None
    """With `sort=flaky`: the share of builds in which it flaked, from 0 to 1, weighted by age."""
    slowdown: float | None = None
    """With `sort=slowdown`: the ratio of recent to earlier duration, with 100 ms added to both."""
    recent_duration_ms: float | None = None
    """With `sort=slowdown`: its median duration in up to five recent builds, in milliseconds."""
    earlier_duration_ms: float | None = None
    """With `sort=slowdown`: its median duration before those, in milliseconds."""
