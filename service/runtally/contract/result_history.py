"""One test's results across builds."""

from datetime import datetime

from runtally.contract.base import Identifier, Page, PageQuery, Reply
from runtally.contract.commands import RunName
from runtally.contract.marks import Mark, TestName, Variant
from runtally.contract.results import ResultStatus


class ResultHistoryQuery(PageQuery, kw_only=True):
    test: TestName
    """The test's whole name."""
    suite: str | None = None
    """Its suite. Needed only if several tests have the name."""
    variant: Variant | None = None
    """Its variant. Needed only if several tests have the name."""
    name: RunName | None = None
    """Only test runs with this name."""
    branch: Identifier | None = None
    """The branch to read. By default `main` or, if that has no builds, the newest build's base
    branch or its own.
    """


class PastResult(Reply, kw_only=True):
    """A test's result in one run."""

    run_id: str
    """The test run."""
    started_at: datetime
    """That run's `started_at`."""
    commit: str | None
    """The commit that it tested."""
    branch: str | None
    """The branch that it tested."""
    variant: str | None
    """The `variant` that it was uploaded with, if any."""
    status: ResultStatus
    """The result's outcome."""
    flaky: bool
    """Whether it passed only on a retry."""
    retries: int
    """How many earlier tries failed."""
    duration_ms: float | None
    """How long it took, in milliseconds."""
    message: str | None
    """The first 2,000 bytes of its message."""


class ResultHistory(Page[PastResult], kw_only=True):
    """One test's results in the last 100 builds, newest first."""

    suite: str | None
    """The test's suite, if it has one."""
    name: str
    """The test's name."""
    variant: str | None
    """The `variant` that it was uploaded with, if any."""
    mark: Mark | None
    """The test's mark, if it has one."""
    first_failing_commit: str | None
    """The commit at which its current streak of failures began. Null if it passes now."""
    first_failing_run_id: str | None
    """The run in which that streak began."""
    last_passing_commit: str | None
    """The commit of the last pass before that streak."""
    last_passing_run_id: str | None
    """The run of that pass. If it is null, the streak may be older than these builds."""
