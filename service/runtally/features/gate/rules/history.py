"""Summarizes earlier builds: how often each test failed, and whether it is flaky."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set

from msgspec import Struct

from runtally.features.gate.rules.columns import (
    FAILING,
    PASSING,
    RAN,
    FailedTry,
    TestKey,
    count_results,
    failed_tries,
    tests_with,
)
from runtally.features.gate.rules.outcomes import Attempt, OutcomeChunk
from runtally.features.gate.rules.probability import TrialCounts
from runtally.models.uploads import WITH_A_FAILED_TRY, OutcomeCode

# Two streaks may be two real breaks. This many separate streaks of failure make a test flaky.
FLAKY_STREAKS = 3
# The changes in one pull request may be what made the test flaky, so it takes two.
FLAKY_PULL_REQUESTS = 2


class HistoryEntry(Struct, frozen=True):
    """An attempt and the results that it adds to history.

    An upload that attempts share counts once, in the first of those that have graded most of it.
    """

    attempt: Attempt
    chunks: list[OutcomeChunk]

    @property
    def revision(self) -> str:
        """Identifies the tested code: the commit or, if that is unknown, the build."""
        return self.attempt.commit or self.attempt.build


def history_entries(attempts: Sequence[Attempt]) -> list[HistoryEntry]:
    pending: dict[str, Counter[int]] = defaultdict(Counter)
    for number, attempt in enumerate(attempts):
        for chunk in attempt.chunks:
            pending[chunk.upload_id][number] += chunk.codes.count(OutcomeCode.PENDING)
    owners = {upload: min(counts, key=counts.__getitem__) for upload, counts in pending.items()}
    return [
        HistoryEntry(attempt, [each for each in attempt.chunks if owners[each.upload_id] == number])
        for number, attempt in enumerate(attempts)
    ]


def without_mass_failures(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Drops attempts in which most tests failed, since they suggest a broken environment.

    If that drops them all, the suite is simply hard, like some benchmarks. Then every attempt in
    which something passed is kept.
    """
    return [attempt for attempt in attempts if not _mostly_failed(attempt.chunks)] or [
        attempt for attempt in attempts if count_results(attempt.chunks, PASSING)
    ]


def _mostly_failed(chunks: list[OutcomeChunk]) -> bool:
    failures = count_results(chunks, FAILING)
    ran: set[TestKey] = set()
    for chunk in chunks:
        ran.update(tests_with([chunk], RAN))
        if len(ran) >= 2 * failures:  # most builds return here after one chunk
            return False
    return 2 * len(ran.difference(tests_with(chunks, PASSING))) > len(ran)


def _failed_and_passed(entries: Iterable[HistoryEntry]) -> set[TestKey]:
    """Returns the tests that both failed and passed on the same code, in either order."""
    by_revision: dict[str, list[OutcomeChunk]] = defaultdict(list)
    for entry in entries:
        by_revision[entry.revision] += entry.chunks
    tests: set[TestKey] = set()
    for chunks in by_revision.values():
        tests.update(tests_with(chunks, OutcomeCode.FLAKY))
        if failed := set(tests_with(chunks, FAILING)) - tests:
            tests |= failed.intersection(tests_with(chunks, PASSING))
    return tests


class History:
    """Trial counts for `tests`, and for every test that has failed or needed a retry.

    All other tests are steady, and are not tracked. `attempts` must be ordered oldest first.
    The `cut_short` builds count as evidence, but do not say what is failing now.
    """

    def __init__(
        self,
        attempts: Sequence[Attempt],
        tests: Iterable[TestKey] = (),
        *,
        cut_short: Set[str] = frozenset(),
        pull_requests: Sequence[Attempt] = (),
    ) -> None:
        self._entries = history_entries(without_mass_failures(attempts))
        self._passes: Counter[TestKey] = Counter()
        self._failures: Counter[TestKey] = Counter()
        self._streak_lengths: Counter[TestKey] = Counter()
        self._streaks: Counter[TestKey] = Counter()
        self._repeated_breaks: Counter[TestKey] = Counter()
        self._pull_request_tries: list[FailedTry] = []
        # The failures of the newest complete attempt, unless they have passed since.
        self.failing: set[TestKey] = set()

        tracked = set(tests)
        for entry in self._entries:
            tracked.update(tests_with(entry.chunks, WITH_A_FAILED_TRY))
        if tracked:
            self._accumulate(tracked, cut_short)

        self.unsteady = _failed_and_passed(self._entries)
        self._add_evidence_of(pull_requests)
        self._flaky_on_one_commit = set(self.unsteady)
        self.unsteady.update(test for test, n in self._streaks.items() if n >= FLAKY_STREAKS)

    def trial_counts(self, test: TestKey) -> TrialCounts:
        """Counts a test's results, and the failed tries before each pass."""
        failures = self._failures[test]
        return TrialCounts(failures, failures + self._passes[test])

    def counts_without_breaks(self, test: TestKey) -> TrialCounts:
        """Counts a streak of builds that failed every retry as one failure, since it is a break."""
        failures = self._failures[test] - self._repeated_breaks[test]
        return TrialCounts(failures, failures + self._passes[test])

    def streak(self, test: TestKey) -> int:
        """Counts the trials that a test has failed since the last build in which it passed."""
        return self._streak_lengths[test]

    def may_be_flaky(self, test: TestKey) -> bool:
        """Whether the test is flaky, or is one streak of failure short of counting as flaky."""
        return test in self.unsteady or self._streaks[test] == FLAKY_STREAKS - 1

    def was_flaky_before_streak(self, test: TestKey) -> bool:
        """Whether a test that is failing would count as flaky without its current streak."""
        return test in self._flaky_on_one_commit or self._streaks[test] > FLAKY_STREAKS

    def failed_tries(self, tests: Set[TestKey]) -> Iterator[FailedTry]:
        """Yields the past failures of `tests`. Those in a test's current streak come last."""
        yield from (each for each in self._pull_request_tries if each.test in tests)
        for entry in self._entries:
            yield from failed_tries(entry.chunks, tests)

    def failures_by_attempt(self, tests: Set[TestKey]) -> list[int]:
        return [
            sum(map(tests.__contains__, tests_with(entry.chunks, FAILING)))
            for entry in self._entries
        ]

    def _accumulate(self, tracked: set[TestKey], cut_short: Set[str]) -> None:
        in_streak: set[TestKey] = set()
        for entry in self._entries:
            passes = list(filter(tracked.__contains__, tests_with(entry.chunks, PASSING)))
            failures = list(tests_with(entry.chunks, FAILING))
            passed, failed = set(passes), set(failures)

            self._passes.update(passes)
            self._failures.update(failures)
            for retried in failed_tries(entry.chunks, tracked, OutcomeCode.FLAKY):
                self._failures[retried.test] += max(retried.retries, 1)
            self._streak_lengths.update(failures)
            for test in self._streak_lengths.keys() & passed:
                self._streak_lengths.pop(test)

            self._repeated_breaks.update(
                each.test
                for each in failed_tries(entry.chunks, in_streak - passed, FAILING)
                if each.failed_every_retry
            )
            self._streaks.update(failed - in_streak)
            in_streak = (in_streak - passed) | failed
            if entry.attempt.build in cut_short:
                self.failing -= passed
            else:
                self.failing = set(tests_with(entry.attempt.chunks, FAILING))

    def _add_evidence_of(self, pull_requests: Sequence[Attempt]) -> None:
        by_number = defaultdict(list)
        for attempt in pull_requests:
            if not _mostly_failed(attempt.chunks):
                by_number[attempt.pull_request].append(attempt)
        evidence = [
            (entries, _failed_and_passed(entries))
            for entries in map(history_entries, by_number.values())
        ]
        counts = Counter(test for _, tests in evidence for test in tests)
        flaky = {test for test, n in counts.items() if n >= FLAKY_PULL_REQUESTS} - self.unsteady
        self.unsteady |= flaky
        for entries, tests in evidence:
            # A test that the base branch has never run is new, whatever it did elsewhere.
            known = {test for test in tests & flaky if self.trial_counts(test).trials}
            self._failures.update(known)
            self._passes.update(known)
            for entry in entries:
                self._pull_request_tries += failed_tries(entry.chunks, known)
