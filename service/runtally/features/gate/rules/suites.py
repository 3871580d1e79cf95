"""The state of a suite on one branch, and which suites are worst."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct

from runtally.contract.runs import TestCounts
from runtally.contract.verdicts import Verdict


class SuiteRun(Struct, kw_only=True):
    """One attempt of a build. `began_at` is when the build's first attempt started."""

    run_id: str
    build: str
    attempt: int
    branch: str | None
    variants: list[str]
    is_complete: bool
    began_at: datetime
    tests: TestCounts

    @property
    def failures(self) -> int:
        return self.tests.failed + self.tests.errored


class SuiteState(Struct, kw_only=True):
    """An agent's test runs of one name. `builds` are oldest first; `verdict` is `latest`'s."""

    name: str
    branch: str
    builds: list[SuiteRun]
    verdict: Verdict | None = None

    @property
    def latest(self) -> SuiteRun | None:
        """The newest build, unless an earlier one failed in variants that have not run since."""
        run_since: set[str] = set()
        for build in reversed(self.builds):
            if not build.variants:  # it has no results, or an older release stored it
                break
            if build.failures and run_since.isdisjoint(build.variants):
                return build
            run_since.update(build.variants)
        return self.builds[-1] if self.builds else None

    @property
    def failures(self) -> int:
        return self.latest.failures if self.latest else 0


def builds_of(runs: Iterable[SuiteRun], limit: int) -> list[SuiteRun]:
    """Returns the last attempt of the newest builds, oldest first.

    As in the gate's history, runs with no branch count only if the branch has none. An
    incomplete run counts only while it is the newest, so that an older pass cannot stand for it.
    """
    ordered = sorted(runs, key=lambda run: (run.began_at, run.attempt))
    counted = [run for run in ordered if run.branch is not None] or ordered
    builds = {run.build: run for run in counted if run.is_complete or run is counted[-1]}
    return list(builds.values())[-limit:]


def worst_first(suite: SuiteState) -> tuple[int, float]:
    """A sort key. Failures that the gate accepts still come before a clean pass."""
    if suite.latest is None:
        return 5, 0
    ranks = {Verdict.FAIL: 0, Verdict.INCONCLUSIVE: 1, None: 3, Verdict.PASS: 4}
    rank = ranks[suite.verdict]
    return min(rank, 2) if suite.failures else rank, suite.latest.tests.pass_rate or 0
