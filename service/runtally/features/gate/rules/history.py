"""Summarizes earlier builds: how often each test failed, and whether it is steady."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set

from msgspec import Struct

from runtally.features.gate.rules.columns import (
    FAILING,
    PASSING,
    RAN,
    TestKey,
    count_results,
    tests_with,
)
from runtally.features.gate.rules.outcomes import Attempt, OutcomeChunk
from runtally.features.gate.rules.probability import TrialCounts
from runtally.models.uploads import OutcomeCode


class HistoryEntry(Struct, frozen=True):
    """An attempt and the results that it adds to history.

    `chunks` omits uploads carried over from an earlier attempt, so that each counts once.
    """

    attempt: Attempt
    chunks: list[OutcomeChunk]

    @property
    def revision(self) -> str:
        """Identifies the tested code: the commit or, if that is unknown, the build."""
        return self.attempt.commit or self.attempt.build


def history_entries(attempts: Iterable[Attempt]) -> list[HistoryEntry]:
    seen_uploads: set[str] = set()
    entries = []
    for attempt in attempts:
        chunks = [chunk for chunk in attempt.chunks if chunk.upload_id not in seen_uploads]
        seen_uploads.update(chunk.upload_id for chunk in chunks)
        entries.append(HistoryEntry(attempt, chunks))
    return entries


def _without_mass_failures(attempts: Sequence[Attempt]) -> list[Attempt]:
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


class History:
    """Trial counts for `tests`, and for every test that has failed or needed a retry.

    All other tests are steady, and are not tracked. `attempts` must be ordered oldest first.
    """

    def __init__(self, attempts: Sequence[Attempt], tests: Iterable[TestKey] = ()) -> None:
        self._entries = history_entries(_without_mass_failures(attempts))
        self._passes: Counter[TestKey] = Counter()
        self._failures: Counter[TestKey] = Counter()
        self._streaks: Counter[TestKey] = Counter()
        self.unsteady: set[TestKey] = set()
        self.failing: set[TestKey] = set()  # in the newest attempt that was not dropped

        tracked = set(tests)
        for entry in self._entries:
            tracked.update(tests_with(entry.chunks, FAILING + OutcomeCode.FLAKY))
        if tracked:
            self._accumulate(tracked)

    def trial_counts(self, test: TestKey) -> TrialCounts:
        """Counts a test's trials. A pass on a retry is one failed and one passed trial."""
        failures = self._failures[test]
        return TrialCounts(failures, failures + self._passes[test])

    def streak(self, test: TestKey) -> int:
        """Counts the trials that a test has failed since the last build in which it passed."""
        return self._streaks[test]

    def failures_by_attempt(self, tests: Set[TestKey]) -> list[int]:
        return [
            sum(map(tests.__contains__, tests_with(entry.chunks, FAILING)))
            for entry in self._entries
        ]

    def _accumulate(self, tracked: set[TestKey]) -> None:
        in_streak: set[TestKey] = set()
        ever_failed: set[TestKey] = set()
        failed_by_revision: dict[str, set[TestKey]] = {}
        last_by_revision = {entry.revision: entry for entry in self._entries}

        for entry in self._entries:
            passes = list(filter(tracked.__contains__, tests_with(entry.chunks, PASSING)))
            failures = list(tests_with(entry.chunks, FAILING))
            retries = list(tests_with(entry.chunks, OutcomeCode.FLAKY))
            passed, failed = set(passes), set(failures)

            self._passes.update(passes)
            self._failures.update(failures + retries)
            self._streaks.update(failures)
            for test in self._streaks.keys() & passed:
                self._streaks.pop(test)

            # Trials within an attempt are unordered, so its failures count as before its passes.
            failed_on_revision = failed_by_revision.pop(entry.revision, set()) | failed
            if last_by_revision[entry.revision] is not entry:
                failed_by_revision[entry.revision] = failed_on_revision
            failed_again = (failed - in_streak) & ever_failed
            self.unsteady.update(retries, failed_on_revision & passed, failed_again)
            in_streak = (in_streak - passed) | failed
            ever_failed |= failed

        if self._entries:
            self.failing = set(tests_with(self._entries[-1].attempt.chunks, FAILING))
