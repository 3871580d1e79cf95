"""Decides a run's verdict and its reasons, and lists the tests that changed since its base."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import filterfalse

from msgspec import Struct

from runtally.contract.runs import LIVE_STATUSES, RunStatus, ShardCounts
from runtally.contract.verdicts import LISTED_TESTS, Verdict
from runtally.features.gate.rules.columns import (
    ANY,
    FAILING,
    PASSING,
    RAN,
    ResultRef,
    TestKey,
    count_results,
    find_results,
    tests_with,
)
from runtally.features.gate.rules.failures import FailedTest, FailureKind, classify_failures
from runtally.features.gate.rules.outcomes import Attempt, OutcomeChunk
from runtally.models.uploads import OutcomeCode

MIN_TESTS_PERCENT = 80

# The kinds of failure that fail the gate even when it is not strict.
BLAMED = (FailureKind.BROKE, FailureKind.NEW, FailureKind.BEYOND_HISTORY)

_REASONS = {  # singular and plural
    FailureKind.BROKE: ("1 steady test broke", "{:,} steady tests broke"),
    FailureKind.NEW: ("1 new test fails", "{:,} new tests fail"),
    FailureKind.BEYOND_HISTORY: (
        "1 unsteady test fails more than its history explains",
        "{:,} unsteady tests fail more than their history explains",
    ),
    FailureKind.STILL_FAILING: (
        "1 test is still failing, and the gate is strict",
        "{:,} tests are still failing, and the gate is strict",
    ),
    FailureKind.EXCUSED: (
        "1 unsteady test fails, and the gate is strict",
        "{:,} unsteady tests fail, and the gate is strict",
    ),
}


class Candidate(Struct, kw_only=True):
    """The run to judge."""

    chunks: list[OutcomeChunk]
    status: RunStatus = RunStatus.COMPLETED
    cause: str | None = None
    shards: ShardCounts | None = None
    expected: int | None = None


class ListedTest(Struct, frozen=True):
    ref: ResultRef
    failure: FailedTest | None = None


class TestList(Struct, frozen=True):
    """The first `LISTED_TESTS` entries of a list, and the list's full length."""

    count: int
    entries: list[ListedTest]


class Judgement(Struct, kw_only=True):
    """The gate's decision. `lists` is keyed by the names of the lists in a `Comparison`."""

    verdict: Verdict
    reasons: list[str]
    lists: dict[str, TestList]


def judge(
    run: Candidate, history: Sequence[Attempt], *, strict: bool = False, allow_fewer: bool = False
) -> Judgement:
    """Judges a run. `history` is ordered oldest first, and its last attempt is the base."""
    base = history[-1].chunks if history else []
    failures = classify_failures(run.chunks, history)
    kinds = Counter(failure.kind for failure in failures.values())
    failure_reasons = [
        _pluralize(kinds[kind], *_REASONS[kind])
        for kind in (FailureKind if strict else BLAMED)
        if kinds[kind]
    ]
    inconclusive_reasons = [
        *_incomplete_run_reasons(run),
        *_too_few_tests_reasons(run.chunks, [] if allow_fewer else base),
    ]
    if failure_reasons:
        verdict = Verdict.FAIL
    else:
        verdict = Verdict.INCONCLUSIVE if inconclusive_reasons else Verdict.PASS
    if failure_reasons and not history:
        failure_reasons.append("There is no earlier build on the base branch, so any failure fails")
    return Judgement(
        verdict=verdict,
        reasons=failure_reasons + inconclusive_reasons,
        lists=_build_lists(run.chunks, base, failures),
    )


def _incomplete_run_reasons(run: Candidate) -> list[str]:
    """Lists the reasons why the run's results may be incomplete."""
    reasons = []
    if run.status in LIVE_STATUSES:
        reasons.append("The run is still open, so more results may come")
    elif run.status is RunStatus.CANCELLED:
        reasons.append("The run was cancelled")
    elif run.status is RunStatus.ERROR:
        reasons.append(f"The run was interrupted ({run.cause or 'unknown'})")
    if run.shards and run.shards.expected:
        present = run.shards.received + run.shards.carried
        if present < run.shards.expected:
            reasons.append(f"Shards are missing: {present:,} of {run.shards.expected:,} came in")
    results = count_results(run.chunks, ANY)
    if run.expected and results < run.expected:
        reasons.append(f"Results are missing: {results:,} of {run.expected:,} came in")
    if pending := count_results(run.chunks, OutcomeCode.PENDING):
        reasons.append(_pluralize(pending, "1 result is pending", "{:,} results are pending"))
    return reasons


def _too_few_tests_reasons(chunks: list[OutcomeChunk], base: list[OutcomeChunk]) -> list[str]:
    ran, base_ran = len(set(tests_with(chunks, RAN))), len(set(tests_with(base, RAN)))
    if not ran:
        return ["No test ran"]
    if 100 * ran < MIN_TESTS_PERCENT * base_ran:
        tests = _pluralize(ran, "1 test", "{:,} tests")
        return [
            f"Only {tests} ran, under {MIN_TESTS_PERCENT}% of the base's {base_ran:,}; "
            "if that is meant, allow fewer tests"
        ]
    return []


def _build_lists(
    chunks: list[OutcomeChunk], base: list[OutcomeChunk], failures: dict[TestKey, FailedTest]
) -> dict[str, TestList]:
    def build_list(
        tests: Iterable[TestKey], source: list[OutcomeChunk], codes: str = ANY
    ) -> TestList:
        all_tests = list(tests)
        listed = all_tests[:LISTED_TESTS]
        refs = find_results(source, listed, codes)
        # For a failing test, refer to a failed trial, which has the message.
        refs |= find_results(source, failures.keys() & listed, FAILING)
        entries = [ListedTest(refs[test], failures.get(test)) for test in listed]
        return TestList(len(all_tests), entries)

    def failing(*kinds: FailureKind) -> TestList:
        tests = (test for kind in kinds for test in failures if failures[test].kind is kind)
        return build_list(tests, chunks, FAILING)

    present, in_base = dict.fromkeys(tests_with(chunks, ANY)), dict.fromkeys(tests_with(base, ANY))
    no_longer_failing = set(tests_with(base, FAILING)).difference(failures)
    fixed = dict.fromkeys(filter(no_longer_failing.__contains__, tests_with(chunks, PASSING)))
    return {
        "newly_failing": failing(*BLAMED),
        "still_failing": failing(FailureKind.STILL_FAILING),
        "excused": failing(FailureKind.EXCUSED),
        "fixed": build_list(fixed, chunks, PASSING),
        "added": build_list(filterfalse(in_base.__contains__, present), chunks),
        "removed": build_list(filterfalse(present.__contains__, in_base), base),
    }


def _pluralize(count: int, singular: str, plural: str) -> str:
    return singular if count == 1 else plural.format(count)
