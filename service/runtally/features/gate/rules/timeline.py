"""Picks one test's results out of history, and finds where its current streak of failures began."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set

from msgspec import Struct

from runtally.features.gate.rules.columns import (
    FAILING,
    PASSING,
    TestKey,
    matching_results,
    result_ref,
)
from runtally.features.gate.rules.history import history_entries
from runtally.features.gate.rules.identity import align_tests
from runtally.features.gate.rules.outcomes import Attempt, ResultLocation
from runtally.features.gate.rules.stored_ids import StoredId, keys_of, stored_ids


class Streak(Struct, frozen=True):
    """The run that began a streak of failures, and the last one to pass before it."""

    first_failing_run_id: str | None = None
    last_passing_run_id: str | None = None


class ResultTimeline(Struct, kw_only=True):
    """A range of one test's results, newest first, each with its run's id."""

    results: list[tuple[str, ResultLocation]]
    total: int
    streak: Streak


def variants_of(attempts: Sequence[Attempt], ids: Set[StoredId]) -> list[tuple[StoredId, str]]:
    """Lists each of `ids` with every variant that it ran in."""
    columns = {(each.variant, each.test_ids): each for run in attempts for each in run.chunks}
    return sorted(
        {
            (stored_id, chunk.variant)
            for chunk in columns.values()
            for stored_id in set(filter(ids.__contains__, stored_ids(chunk)))
        }
    )


def timeline_of(
    stored: Sequence[Attempt], stored_id: StoredId, variant: str, start: int, stop: int
) -> ResultTimeline:
    """Returns the results `start` to `stop` of a test. `stored` is oldest first."""
    attempts = align_tests(stored)
    # Several keys mean that different suite elements have a test of this title.
    keys = keys_of({stored_id}, stored, attempts)
    results: list[tuple[str, ResultLocation]] = []
    codes: defaultdict[TestKey, dict[str, str]] = defaultdict(dict)  # by run, newest first
    for entry in reversed(history_entries(attempts)):
        run_id = entry.attempt.run_id
        for chunk in (chunk for chunk in reversed(entry.chunks) if chunk.variant == variant):
            for index, test in reversed(list(matching_results(chunk, keys))):
                if len(results) < stop:
                    results.append((run_id, result_ref(chunk, index).location))
                codes[test][run_id] = codes[test].get(run_id, "") + chunk.codes[index]
    age = {attempt.run_id: -number for number, attempt in enumerate(attempts)}
    streaks = [streak for by_run in codes.values() for streak in _open_streak(by_run)]
    return ResultTimeline(
        results=results[start:],
        total=sum(len(trials) for by_run in codes.values() for trials in by_run.values()),
        streak=max(
            streaks, key=lambda each: age[each.first_failing_run_id or ""], default=Streak()
        ),
    )


def _open_streak(codes_by_run: dict[str, str]) -> Iterator[Streak]:
    """Yields the streak that the newest runs are in, if any. Only a pass ends one, not a skip."""
    first_failing = last_passing = None
    for run_id, codes in codes_by_run.items():
        if not set(codes).isdisjoint(PASSING):
            last_passing = run_id
            break
        if not set(codes).isdisjoint(FAILING):
            first_failing = run_id
    if first_failing is not None:
        yield Streak(first_failing, last_passing)
