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
    """Compares with `base` (a run id or id prefix), or else `base_branch`.

    `base_branch` defaults to the run's own, and then to `main`. `strict` fails on any failure that
    is not quarantined, and `require_green` on those that the base has too. `allow_fewer` accepts a
    run that lacks tests of its base.
    """

    base: Identifier | None = None
    base_branch: Identifier | None = None
    strict: bool = False
    allow_fewer: bool = False
    require_green: bool = False

    def __post_init__(self) -> None:
        if self.base is not None and self.base_branch is not None:
            raise ValueError("Send `base` or `base_branch`, not both")


class Verdict(Choice):
    PASS = "pass"
    FAIL = "fail"
    INCONCLUSIVE = "inconclusive"


class ComparedTest(Reply, kw_only=True):
    """A test's result in this run or, for a removed test, in the base.

    A failing test also has the start of its `message`, and the counts behind the verdict.
    In `newly_failing`, `cause` is `broke`, `new` or `beyond_history`. In `excused`, it is
    `unconfirmed`, `quarantined`, or absent for a test that is known to be flaky.
    """

    suite: str | None
    name: str
    variant: str | None
    status: ResultStatus
    message: str | None = None
    cause: str | None = None
    trials: int | None = None
    failures: int | None = None
    history_trials: int | None = None
    history_failures: int | None = None


class ComparisonCounts(Reply, kw_only=True, omit_defaults=False):
    newly_failing: int
    fixed: int
    still_failing: int
    added: int
    removed: int
    excused: int
    newly_skipped: int = 0


class MovedTest(Reply, kw_only=True, omit_defaults=False):
    """A test's mean value of one metric, in the base and in this run."""

    suite: str | None
    name: str
    variant: str | None
    base: float
    current: float
    difference: float


class MetricChange(Reply, kw_only=True, omit_defaults=False):
    """The means of a metric over the `tests` that have it in both runs, and their difference.

    `interval` has the ends of the difference, give or take noise. `regressed` means worse by
    more than both noise and `tolerance`. If no test has the metric in both runs, `tests` is 0, and
    each mean is of that run's own tests.
    """

    base: float | None
    current: float | None
    difference: float | None = None
    interval: Annotated[list[float], Meta(min_length=2, max_length=2)] | None = None
    tolerance: float | None = None
    tests: int = 0
    regressed: bool = False


class VariantChange(MetricChange, kw_only=True, omit_defaults=False):
    variant: str | None


class ComparedMetric(MetricChange, kw_only=True, omit_defaults=False):
    """One metric, over all of a run's tests. It fails the gate if it is `gated` and `regressed`.

    With several variants, each is in `variants`, and a regression of any is the metric's too.
    `noise_builds` counts the builds that noise was estimated from; 1 means the paired differences.
    `moved_most` has up to five tests, the worst first. After a regression, it has only the worse.
    """

    name: str
    gated: bool
    lower_is_better: bool
    base_run_id: str | None = None
    noise_builds: int = 0
    variants: list[VariantChange] = []
    moved_most: list[MovedTest] = []


class Comparison(Reply, kw_only=True, omit_defaults=False):
    """A test run's verdict. Each list has up to 1,000 tests; `counts` has the full totals.

    A failing test is in one of `newly_failing`, `still_failing` and `excused`.
    """

    run_id: str
    verdict: Verdict
    reasons: list[str]
    base_run_id: str | None
    history_builds: int
    counts: ComparisonCounts
    newly_failing: list[ComparedTest]
    fixed: list[ComparedTest]
    still_failing: list[ComparedTest]
    added: list[ComparedTest]
    removed: list[ComparedTest]
    excused: list[ComparedTest]
    newly_skipped: list[ComparedTest] = []
    metrics: list[ComparedMetric] = []


class TestSort(Choice):
    FLAKY = "flaky"
    FAILING = "failing"
    SLOW = "slow"
    SLOWDOWN = "slowdown"


class AgentTestsQuery(PageQuery, kw_only=True):
    """`name` selects the runs with that name, and `search` the tests whose name or suite has it.

    `branch` defaults to `main` or, if that has no builds, to the newest build's base or branch.
    """

    sort: TestSort = TestSort.FAILING
    name: RunName | None = None
    branch: Identifier | None = None
    search: Search | None = None


class TestHistory(Reply, kw_only=True):
    """One test's results over the last 100 builds.

    `status` is the latest result, `flaky` counts passes on a retry, and `duration_ms` is the mean.
    `sort=flaky` adds `flakiness`, the recent share of builds in which it flaked. `sort=slowdown`
    adds its median recent and earlier durations, and `slowdown`, their ratio with 100 ms added to
    both.
    """

    suite: str | None
    name: str
    variant: str | None
    status: ResultStatus
    steady: bool
    trials: int
    failures: int
    flaky: int
    pass_rate: float | None
    duration_ms: float | None
    recent: Annotated[list[ResultStatus], Meta(description="Up to 20 results, oldest first")]
    last_run_id: str
    message: str | None = None
    mark: Mark | None = None
    flakiness: float | None = None
    slowdown: float | None = None
    recent_duration_ms: float | None = None
    earlier_duration_ms: float | None = None
