"""Classifies a run's failing tests: caused by the run, or explained by their history."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from runtally.features.gate.rules.columns import FAILING, RAN, TestKey, tests_with
from runtally.features.gate.rules.history import History
from runtally.features.gate.rules.outcomes import Attempt, OutcomeChunk
from runtally.features.gate.rules.probability import (
    TrialCounts,
    combined_tail_bound,
    tail_probability,
)

# The share of unchanged builds that each check may wrongly fail.
SINGLE_FALSE_ALARM_RATE = 0.01
COMBINED_FALSE_ALARM_RATE = 0.001
# A streak of failures less likely than this means that the base branch broke the test.
STREAK_THRESHOLD = 0.001
# A test with a 50% pass rate fails this many trials in a row once in 1,024 times.
DECISIVE_TRIALS = 10


class FailureKind(StrEnum):
    BROKE = "broke"
    NEW = "new"
    BEYOND_HISTORY = "beyond_history"
    STILL_FAILING = "still_failing"
    EXCUSED = "excused"


class FailedTest(Struct, gc=False):
    """A failing test's classification, with its trials in this run and in history."""

    kind: FailureKind
    now: TrialCounts
    past: TrialCounts


def classify_failures(
    chunks: list[OutcomeChunk], earlier: Sequence[Attempt]
) -> dict[TestKey, FailedTest]:
    """Classifies each test that has a failed trial in `chunks`, in upload order."""
    failures = Counter(tests_with(chunks, FAILING))
    if not failures:
        return {}
    history = History(earlier, failures)
    trials = Counter(tests_with(chunks, RAN))
    unsteady = history.unsteady & trials.keys()
    threshold = SINGLE_FALSE_ALARM_RATE / max(len(unsteady), 1)

    classified = {}
    for test, count in failures.items():
        now = TrialCounts(count, trials[test])
        kind = _classify(test, now, history, threshold)
        classified[test] = FailedTest(kind, now, history.trial_counts(test))

    excused = [failure for failure in classified.values() if failure.kind is FailureKind.EXCUSED]
    undecided = {
        test: TrialCounts(failures[test], trials[test])
        for test in unsteady
        if test not in classified or classified[test].kind is FailureKind.EXCUSED
    }
    if len(excused) > 1 and _combined_exceeds_history(undecided, history):
        for failure in excused:
            failure.kind = FailureKind.BEYOND_HISTORY
    return classified


def _classify(test: TestKey, now: TrialCounts, history: History, threshold: float) -> FailureKind:
    past = history.trial_counts(test)
    if not past.trials:
        return FailureKind.NEW
    steady, streak = test not in history.unsteady, history.streak(test)
    if steady and test not in history.failing:
        return FailureKind.BROKE
    if _is_decisive(now, past) and streak < DECISIVE_TRIALS:
        return FailureKind.BEYOND_HISTORY
    if steady:
        return FailureKind.STILL_FAILING
    before_streak = TrialCounts(past.failures - streak, past.trials - streak)
    if test in history.failing and _exceeds_history(
        TrialCounts(streak, streak), before_streak, STREAK_THRESHOLD
    ):
        return FailureKind.STILL_FAILING
    return (
        FailureKind.BEYOND_HISTORY
        if _exceeds_history(now, past, threshold)
        else FailureKind.EXCUSED
    )


def _exceeds_history(now: TrialCounts, past: TrialCounts, threshold: float) -> bool:
    return _is_decisive(now, past) or tail_probability(now, past) < threshold


def _is_decisive(now: TrialCounts, past: TrialCounts) -> bool:
    """Returns whether a test that usually passes has failed every one of many trials."""
    return now.failures == now.trials >= DECISIVE_TRIALS and 2 * past.failures <= past.trials


def _combined_exceeds_history(tests: dict[TestKey, TrialCounts], history: History) -> bool:
    bound = combined_tail_bound((now, history.trial_counts(test)) for test, now in tests.items())
    if bound >= COMBINED_FALSE_ALARM_RATE:
        return False
    # The bound assumes independent tests, but tests with a common cause fail together. So the
    # failures are excused if at least two earlier attempts had as many.
    failures = sum(now.failures for now in tests.values())
    return sum(count >= failures for count in history.failures_by_attempt(tests.keys())) < 2
