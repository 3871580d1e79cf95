"""Merges the tries of a test command into one result for each test. It does no I/O.

A failure is cleared only by a pass that is certainly the same test's. Anything else stays failed.
"""

from collections.abc import Iterable, Sequence, Set
from copy import copy
from dataclasses import dataclass

from runtally.cli.run_tests.same_name import SuiteMatcher, by_name
from runtally.contract.results import ResultStatus
from runtally.report_formats.collector import FAILING_STATUSES, ParsedResult, ParsedResults
from runtally.report_formats.exit_codes import describe_crash


@dataclass(frozen=True)
class Try:
    parsed: ParsedResults
    exit_code: int


@dataclass(frozen=True)
class MergedTries:
    """`retryable` counts the failures that another try could clear."""

    results: list[ParsedResult]
    retryable: int
    exit_code: int
    cut_short: str | None
    ungated: Set[str] = frozenset()


def merge_tries(tries: Sequence[Try]) -> MergedTries:
    first, *reruns = tries
    results = list(map(copy, first.parsed.results))
    for rerun in reruns:
        # Added tests go in front: a run that stopped early is known by the failure that it ends on.
        results[:0] = _apply_rerun(results, list(map(copy, rerun.parsed.results)))

    name_groups = by_name(results).values()
    retryable = sum(
        sum(map(_fails, same_name)) for same_name in name_groups if not _are_trials(same_name)
    )
    cut_short = first.parsed.broke_off or first.parsed.cut_short
    ungated = first.parsed.ungated
    for number, each in enumerate(tries, 1):
        if crash := describe_crash(each.parsed.results, each.exit_code):
            reason = cut_short or f"On try {number}, the test runner {crash}."
            return MergedTries(results, retryable, each.exit_code, reason, ungated)
    exit_code = _explained_exit_code(tries, name_groups)
    return MergedTries(results, retryable, exit_code, cut_short, ungated)


def _apply_rerun(results: list[ParsedResult], rerun: list[ParsedResult]) -> list[ParsedResult]:
    """Updates `results` with the rerun's, and returns the tests that only the rerun ran."""
    known = by_name(results)
    matcher = SuiteMatcher(known, rerun)
    added: list[ParsedResult] = []
    for name, again in by_name(rerun).items():
        tests = known.get(name, [])
        if not tests:
            added += filter(_ran, again)
        elif _are_trials(tests) or any(result.is_evaluation for result in again):
            continue
        elif len(tests) == 1 and len({result.suite_id for result in again}) == 1:
            # If the rerun repeats the test, as with Go's -count, one failure fails the try.
            _apply_to_group(tests, [max(again, key=_severity)])
        else:
            for group in matcher.group(tests, again):
                added += _apply_to_group(*group)
    return added


def _apply_to_group(tests: list[ParsedResult], again: list[ParsedResult]) -> list[ParsedResult]:
    """Applies results that cannot be told apart, and returns any surplus as new tests.

    If there are several, either all of them passed, or a failure may be any one's.
    """
    ran = sorted(filter(_ran, again), key=_severity)
    if len(tests) == len(again) == len(ran) == 1:
        _add_try(tests[0], ran[0])
    elif any(map(_fails, ran)):
        for test in filter(_fails, tests):
            _add_try(test, ran[-1])
    elif len(tests) <= len(ran) == len(again):
        for test, result in zip(tests, ran, strict=False):
            _add_try(test, result)
    return ran[len(tests) :]


def _add_try(test: ParsedResult, result: ParsedResult) -> None:
    failed_tries = _failed_tries(test) + _failed_tries(result)
    if _failed_tries(result) or not _ran(test):
        test.message, test.output = result.message, result.output
    if test.status is not ResultStatus.PASSED:
        test.status, test.duration_ms = result.status, result.duration_ms
    if test.status is ResultStatus.PASSED:
        test.retries, test.flaky = failed_tries, failed_tries > 0
    else:
        test.retries = failed_tries - 1


def _failed_tries(result: ParsedResult) -> int:
    return result.retries + 1 if _fails(result) else max(result.retries, result.flaky)


def _explained_exit_code(tries: Sequence[Try], name_groups: Iterable[list[ParsedResult]]) -> int:
    """Returns the last try's exit code, unless the service would misread it."""
    failing = [same_name for same_name in name_groups if any(map(_fails, same_name))]
    if not failing:  # the last try's failures passed in an earlier one
        return 0
    if any(len(same_name) > 1 for same_name in failing):  # 0 would make them retries of a pass
        return next((each.exit_code for each in reversed(tries) if each.exit_code), 0)
    return tries[-1].exit_code


def _are_trials(same_name: list[ParsedResult]) -> bool:
    """Trials measure a pass rate, which keeping the best of several tries would inflate."""
    suite_ids = {result.suite_id for result in same_name}
    return len(suite_ids) < len(same_name) or any(result.is_evaluation for result in same_name)


def _fails(result: ParsedResult) -> bool:
    return result.status in FAILING_STATUSES


def _ran(result: ParsedResult) -> bool:
    return result.status not in (ResultStatus.SKIPPED, ResultStatus.PENDING)


def _severity(result: ParsedResult) -> tuple[bool, bool]:
    return _fails(result), _ran(result)
