"""Ranks an agent's tests by flakiness, failures or duration."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain

from msgspec import Struct

from runtally.contract.results import ResultStatus
from runtally.contract.verdicts import TestSort
from runtally.features.gate.rules.columns import (
    ANY,
    FAILING,
    ResultRef,
    TestKey,
    chunk_keys,
    matching_results,
    result_ref,
    tests_with,
)
from runtally.features.gate.rules.history import History, HistoryEntry, history_entries
from runtally.features.gate.rules.outcomes import Attempt, OutcomeChunk
from runtally.models.uploads import STATUS_BY_CODE, OutcomeCode

RECENT_RESULTS = 20

# The durations of each chunk's results, keyed by the chunk's upload id and first index.
Durations = Mapping[tuple[str, int], Sequence[float | None]]


class RankedTest(Struct, kw_only=True):
    latest: ResultRef
    last_run_id: str
    steady: bool
    trials: int
    failures: int
    flaky: int
    duration_ms: float | None
    recent: list[ResultStatus]


def rank_tests(
    attempts: Sequence[Attempt], durations: Durations, sort: TestSort, start: int, stop: int
) -> list[RankedTest]:
    """Returns the tests ranked `start` to `stop`, worst first. `attempts` are oldest first."""
    entries = history_entries(attempts)
    chunks = [chunk for entry in entries for chunk in entry.chunks]
    unsteady = History(attempts).unsteady
    failures = Counter(tests_with(chunks, FAILING))
    retries = Counter(tests_with(chunks, OutcomeCode.FLAKY))
    mean_ms = _mean_durations(chunks, durations)
    # Most builds have identical id columns, so scan each distinct column only once.
    distinct = {
        (chunk.variant, chunk.test_ids): chunk
        for entry in reversed(entries)
        for chunk in entry.chunks
    }
    tests = dict.fromkeys(tests_with(distinct.values(), ANY))

    failing = _currently_failing(entries, set(failures)) if sort is TestSort.FAILING else set()
    sort_keys: dict[TestSort, Callable[[TestKey], tuple[float, ...]]] = {
        TestSort.FLAKY: lambda test: (
            test in unsteady,
            failures.get(test, 0) + retries.get(test, 0),
        ),
        TestSort.FAILING: lambda test: (test in failing, failures.get(test, 0)),
        TestSort.SLOW: lambda test: (mean_ms.get(test, -1),),
    }
    page = heapq.nlargest(stop, tests, key=sort_keys[sort])[start:]

    codes, latest = _outcomes_by_test(entries, set(page))
    return [
        RankedTest(
            latest=result_ref(*latest[test][1:]),
            last_run_id=latest[test][0],
            steady=test not in unsteady,
            trials=sum(
                code not in (OutcomeCode.SKIPPED, OutcomeCode.PENDING) for code in codes[test]
            ),
            failures=failures[test],
            flaky=retries[test],
            duration_ms=mean_ms.get(test),
            recent=[STATUS_BY_CODE[code] for code in codes[test][-RECENT_RESULTS:]],
        )
        for test in page
    ]


def _currently_failing(entries: list[HistoryEntry], undecided: set[TestKey]) -> set[TestKey]:
    """Returns the tests of `undecided` that failed in the latest attempt that included them."""
    failing: set[TestKey] = set()
    for entry in reversed(entries):
        if not undecided:
            break
        failing |= undecided.intersection(tests_with(entry.chunks, FAILING))
        undecided = undecided.difference(chain.from_iterable(map(chunk_keys, entry.chunks)))
    return failing


def _mean_durations(chunks: Iterable[OutcomeChunk], durations: Durations) -> dict[TestKey, float]:
    timed: defaultdict[TestKey, list[float]] = defaultdict(list)
    for chunk in chunks:
        if column := durations.get((chunk.upload_id, chunk.first_index)):
            for test, duration_ms in zip(chunk_keys(chunk), column, strict=True):
                if duration_ms is not None:
                    timed[test].append(duration_ms)
    return {test: round(sum(times) / len(times), 3) for test, times in timed.items()}


def _outcomes_by_test(
    entries: list[HistoryEntry], tests: set[TestKey]
) -> tuple[dict[TestKey, list[str]], dict[TestKey, tuple[str, OutcomeChunk, int]]]:
    """Returns each test's outcome codes in order, and its latest run id, chunk and index."""
    codes: dict[TestKey, list[str]] = {test: [] for test in tests}
    latest = {}
    for entry in entries:
        for chunk in entry.chunks:
            for index, test in matching_results(chunk, tests):
                codes[test].append(chunk.codes[index])
                latest[test] = (entry.attempt.run_id, chunk, index)
    return codes, latest
