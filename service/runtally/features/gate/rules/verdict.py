"""Decides a run's verdict, and gives the reasons."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from msgspec import Struct

from runtally.contract.marks import Mark
from runtally.contract.metric_options import NO_METRIC_OPTIONS, MetricOptions
from runtally.contract.runs import LIVE_STATUSES, RunStatus, ShardCounts
from runtally.contract.verdicts import CompareQuery, Verdict
from runtally.features.gate.rules.columns import (
    ANY,
    FAILING,
    RAN,
    TestKey,
    count_results,
    matching_results,
    tests_with,
)
from runtally.features.gate.rules.completeness import BaseBuilds
from runtally.features.gate.rules.failures import FailedTest, FailureKind, classify_failures
from runtally.features.gate.rules.history import History, without_mass_failures
from runtally.features.gate.rules.identity import align_tests
from runtally.features.gate.rules.lists import TestList, build_lists
from runtally.features.gate.rules.marks import Marks, mark_of
from runtally.features.gate.rules.metrics import JudgedMetric, MetricJudgement, judge_metrics
from runtally.features.gate.rules.outcomes import Attempt, OutcomeChunk
from runtally.features.gate.rules.stored_ids import stored_id_at
from runtally.models.uploads import OutcomeCode

MIN_TESTS_PERCENT = 80

# The reasons, in the singular and the plural.
_FAILS = {
    FailureKind.BROKE: ("1 steady test broke", "{:,} steady tests broke"),
    FailureKind.FAILED_EVERY_TRY: (
        "1 test failed every try, which its history does not explain",
        "{:,} tests failed every try, which their history does not explain",
    ),
    FailureKind.NEW: ("1 new test fails", "{:,} new tests fail"),
    FailureKind.BEYOND_HISTORY: (
        "1 unsteady test fails more than its history explains",
        "{:,} unsteady tests fail more than their history explains",
    ),
    FailureKind.NEVER_EXCUSED: (
        "1 test fails that is marked never to be excused",
        "{:,} tests fail that are marked never to be excused",
    ),
    FailureKind.NEVER_EXCUSED_STILL_FAILING: (
        "1 test is still failing, and is marked never to be excused",
        "{:,} tests are still failing, and are marked never to be excused",
    ),
}
_FAILS_IF_GREEN_IS_REQUIRED = {
    FailureKind.STILL_FAILING: (
        "1 test is still failing, and the gate requires a green build",
        "{:,} tests are still failing, and the gate requires a green build",
    ),
}
_UNDECIDED = {
    FailureKind.FAILED_TWICE_BEFORE: (
        "1 test fails that has failed twice before, so it may be flaky or broken",
        "{:,} tests fail that have failed twice before, so they may be flaky or broken",
    ),
    FailureKind.FAILS_DIFFERENTLY: (
        "1 flaky test fails with another error than it usually does",
        "{:,} flaky tests fail with other errors than they usually do",
    ),
}
_FAILS_IF_STRICT = _UNDECIDED | {
    FailureKind.STILL_FAILING: (
        "1 test is still failing, and the gate is strict",
        "{:,} tests are still failing, and the gate is strict",
    ),
    FailureKind.FLAKY: (
        "1 unsteady test fails, and the gate is strict",
        "{:,} unsteady tests fail, and the gate is strict",
    ),
}


class Candidate(Struct, kw_only=True):
    """The run to judge. `cut_short` has the reasons that its uploads gave."""

    chunks: list[OutcomeChunk]
    status: RunStatus = RunStatus.COMPLETED
    cause: str | None = None
    shards: ShardCounts | None = None
    expected: int | None = None
    cut_short: list[str] = []
    is_void: bool = False
    metric_options: MetricOptions = NO_METRIC_OPTIONS
    has_too_many_values: bool = False


class Evidence(Struct, kw_only=True):
    """What a run is judged by. Attempts are ordered oldest first."""

    history: list[Attempt]
    merge_base: Attempt | None = None
    pull_requests: list[Attempt] = []
    marks: Marks = {}


class Judgement(Struct, kw_only=True):
    """The gate's decision. `lists` is keyed by the names of the lists in a `Comparison`."""

    verdict: Verdict
    reasons: list[str]
    base_run_id: str | None
    lists: dict[str, TestList]
    metrics: list[JudgedMetric] = []


def judge(run: Candidate, evidence: Evidence, query: CompareQuery) -> Judgement:
    """Judges a run. If `query` names a base, that is the last attempt in history."""
    chunks, evidence = _aligned(run.chunks, evidence)
    builds = BaseBuilds(evidence.history, allow_fewer=query.allow_fewer)
    base = evidence.history[-1] if query.base else builds.base()
    base_chunks = base.chunks if base else []
    merge_base = _usable_merge_base(evidence, builds)

    failures: dict[TestKey, FailedTest] = {}
    if failing := set(tests_with(chunks, FAILING)):
        history = History(
            evidence.history,
            failing,
            cut_short=_cut_short_builds(evidence.history, base),
            pull_requests=evidence.pull_requests,
        )
        marks = dict(_marks_of(failing, chunks, run.chunks, evidence.marks))
        failures = classify_failures(
            chunks, history, merge_base.chunks if merge_base else [], marks
        )

    kinds = Counter(failure.kind for failure in failures.values())
    fails = (
        _FAILS
        | (_FAILS_IF_GREEN_IS_REQUIRED if query.require_green else {})
        | (_FAILS_IF_STRICT if query.strict else {})
    )
    metrics = _judge_metrics(run, chunks, evidence, base, merge_base, query)
    failure_reasons = _reasons(kinds, fails) + metrics.failure_reasons
    inconclusive_reasons = [
        *_incomplete_run_reasons(run),
        *_missing_tests_reasons(
            chunks,
            [] if query.allow_fewer else base_chunks,
            builds.count_missing(chunks, merge_base),
        ),
        *_reasons(kinds, {} if query.strict else _UNDECIDED),
        *metrics.inconclusive_reasons,
    ]
    if failure_reasons:
        verdict = Verdict.FAIL
    else:
        verdict = Verdict.INCONCLUSIVE if inconclusive_reasons else Verdict.PASS
    if failure_reasons and not evidence.history:
        failure_reasons.append("There is no earlier build on the base branch, so any failure fails")
    return Judgement(
        verdict=verdict,
        reasons=failure_reasons + inconclusive_reasons,
        base_run_id=base.run_id if base else None,
        lists=build_lists(chunks, base_chunks, failures),
        metrics=metrics.metrics,
    )


def _judge_metrics(
    run: Candidate,
    chunks: list[OutcomeChunk],
    evidence: Evidence,
    base: Attempt | None,
    merge_base: Attempt | None,
    query: CompareQuery,
) -> MetricJudgement:
    """Uses the builds whose metrics were read, unless they were cut short or mostly failed."""
    if run.has_too_many_values:
        return MetricJudgement(inconclusive_reasons=["The run has too many metrics to compare"])
    if not _has_metrics(chunks):
        return MetricJudgement()
    cut_short = _cut_short_builds(evidence.history, base)
    measured = [each for each in evidence.history if _has_metrics(each.chunks)]
    complete = [each for each in measured if each.build not in cut_short] or measured
    builds = without_mass_failures(complete) or complete
    if query.base and base and not (builds and builds[-1] is base):
        builds = [*builds, base]
    tests = set(tests_with(chunks, ANY)) if evidence.marks else set()
    marks = _marks_of(tests, chunks, run.chunks, evidence.marks)
    return judge_metrics(
        chunks,
        builds,
        run.metric_options,
        merge_base=merge_base,
        excluded={test for test, mark in marks if mark is Mark.QUARANTINED},
        allow_fewer=query.allow_fewer,
    )


def _has_metrics(chunks: list[OutcomeChunk]) -> bool:
    return any(chunk.metrics for chunk in chunks)


def _aligned(chunks: list[OutcomeChunk], evidence: Evidence) -> tuple[list[OutcomeChunk], Evidence]:
    merge_base = [evidence.merge_base] if evidence.merge_base else []
    run = Attempt(run_id="", build="", chunks=chunks)
    *earlier, run = align_tests([*evidence.history, *evidence.pull_requests, *merge_base, run])
    count = len(evidence.history)
    return run.chunks, Evidence(
        merge_base=earlier.pop() if merge_base else None,
        history=earlier[:count],
        pull_requests=earlier[count:],
        marks=evidence.marks,
    )


def _usable_merge_base(evidence: Evidence, builds: BaseBuilds) -> Attempt | None:
    """Returns the merge base's build, unless it was cut short or most of its tests failed."""
    build = evidence.merge_base
    if build is None or not builds.is_complete(build):
        return None
    kept = without_mass_failures([*evidence.history, build])
    return build if kept and kept[-1] is build else None


def _cut_short_builds(history: Sequence[Attempt], base: Attempt | None) -> set[str]:
    """Returns the builds after the base, and those whose uploads say that they were cut short."""
    base_build = base.build if base else None
    later = takewhile(lambda attempt: attempt.build != base_build, reversed(history))
    flagged = (attempt for attempt in history if attempt.cut_short and attempt.build != base_build)
    return {attempt.build for attempt in (*later, *flagged)}


def _marks_of(
    tests: set[TestKey],
    aligned: list[OutcomeChunk],
    stored: list[OutcomeChunk],
    marks: Marks,
) -> Iterator[tuple[TestKey, Mark]]:
    """Looks marks up by stored id, since a mark covers every test that has the name."""
    for chunk, original in zip(aligned, stored, strict=True):
        for index, test in matching_results(chunk, tests) if marks else ():
            if mark := mark_of(marks, stored_id_at(original, index), chunk.variant):
                yield test, mark


def _reasons(
    kinds: Counter[FailureKind], wording: Mapping[FailureKind, tuple[str, str]]
) -> list[str]:
    return [_pluralize(kinds[kind], *words) for kind, words in wording.items() if kinds[kind]]


def _incomplete_run_reasons(run: Candidate) -> list[str]:
    """Lists the reasons why the run's results may be incomplete, or wrong."""
    reasons = ["The run was voided"] if run.is_void else []
    if run.status in LIVE_STATUSES:
        reasons.append("The run is still open, so more results may come")
    elif run.status is RunStatus.CANCELLED:
        reasons.append("The run was cancelled")
    elif run.status is RunStatus.ERROR:
        reasons.append(f"The run was interrupted ({run.cause or 'unknown'})")
    if run.cut_short:
        reasons.append(f"The tests were cut short. {run.cut_short[0].removesuffix('.')}")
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


def _missing_tests_reasons(
    chunks: list[OutcomeChunk], base: list[OutcomeChunk], missing_after_failure: int
) -> list[str]:
    ran, base_ran = len(set(tests_with(chunks, RAN))), len(set(tests_with(base, RAN)))
    if not ran:
        return ["No test ran"]
    if 100 * ran < MIN_TESTS_PERCENT * base_ran:
        tests = _pluralize(ran, "1 test", "{:,} tests")
        return [
            f"Only {tests} ran, under {MIN_TESTS_PERCENT}% of the base's {base_ran:,}; "
            "if that is meant, allow fewer tests"
        ]
    if missing_after_failure:
        tests = _pluralize(missing_after_failure, "1 test", "{:,} tests")
        return [
            f"The runner seems to have stopped at a failure, as {tests} of the base did not run; "
            "if that is meant, allow fewer tests"
        ]
    return []


def _pluralize(count: int, singular: str, plural: str) -> str:
    return singular if count == 1 else plural.format(count)
