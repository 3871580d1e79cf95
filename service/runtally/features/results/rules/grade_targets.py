"""Decides which pending result each grade of a request means."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from runtally.contract.errors import InvalidRequest, InvalidTransition, NotFound, RuntallyError
from runtally.contract.results import Grade
from runtally.features.results.rules.naming import matching_tests, stored_form
from runtally.models.grades import StoredGrade
from runtally.models.metrics import decode_metrics
from runtally.models.uploads import (
    STATUS_BY_CODE,
    OutcomeCode,
    ResultChunk,
    UploadLink,
    decode_facts,
)
from runtally.render.titles import quoted_name, suites_and_variants
from runtally.report_formats.text import clean_text


class Target(Struct, frozen=True, gc=False):
    """A stored result. `metrics` is empty unless it is pending."""

    position: int
    upload_id: str
    first_index: int
    index: int
    variant: str
    suite: str
    test_id: bytes
    mark: str
    metrics: dict[str, float]


class _Test(Struct, frozen=True):
    """`trials` are its results, in upload order."""

    suite: str
    variant: str
    test_id: bytes
    trials: list[Target]


class TargetFinder:
    """Collects the results that have the names of some grades, a chunk at a time."""

    def __init__(self, grades: Sequence[Grade]) -> None:
        self._grades = grades
        self._names = {_stored_name(grade) for grade in grades}
        self._found: dict[str, list[Target]] = defaultdict(list)

    def scan(self, link: UploadLink, chunk: ResultChunk, grades: Mapping[int, StoredGrade]) -> None:
        metrics = None
        for index, facts in enumerate(decode_facts(chunk.facts)):
            if facts.name not in self._names:
                continue
            mark = grades[index].mark if index in grades else chunk.marks[index]
            values = {}
            if mark == OutcomeCode.PENDING:
                metrics = metrics or decode_metrics(chunk.metrics)
                values = metrics.of_result(index)
            self._found[facts.name].append(
                Target(
                    position=link.position,
                    upload_id=link.upload_id,
                    first_index=chunk.first_index,
                    index=index,
                    variant=link.variant,
                    suite=facts.suite or "",
                    test_id=chunk.test_ids[8 * index : 8 * index + 8],
                    mark=mark,
                    metrics=values,
                )
            )

    def targets(self) -> Iterator[Target]:
        """Yields each grade's result, or raises for the first grade that has none of its own."""
        tests = {name: _by_test(found) for name, found in self._found.items()}
        graded_by: dict[tuple[int, int], int] = {}
        for number, grade in enumerate(self._grades):
            test = _choose_test(number, grade, tests.get(_stored_name(grade), []))
            target = _choose_trial(number, grade, test.trials)
            first = graded_by.setdefault(
                (target.position, target.first_index + target.index), number
            )
            if first != number:
                raise _error(InvalidRequest, number, grade, f"is graded in `grades[{first}]` too")
            yield target


def has_verdict(number: int, grade: Grade, mark: str) -> RuntallyError:
    status = STATUS_BY_CODE[mark]
    return _error(InvalidTransition, number, grade, f"is {status}, and a verdict never changes")


def _by_test(targets: list[Target]) -> list[_Test]:
    trials = defaultdict(list)
    for target in sorted(targets, key=lambda it: (it.position, it.first_index, it.index)):
        trials[target.suite, target.variant, target.test_id].append(target)
    return [_Test(*identity, found) for identity, found in trials.items()]


def _choose_test(number: int, grade: Grade, named: list[_Test]) -> _Test:
    if not named:
        raise _error(NotFound, number, grade, "is the name of no result of this run")
    suite = grade.suite and clean_text(grade.suite)
    tests = matching_tests(named, clean_text(grade.name), suite, grade.variant)
    if not tests:
        problem = f"has no result with this suite and variant. Found: {_described(named)}"
        raise _error(NotFound, number, grade, problem)
    if len(tests) > 1:
        problem = f"names {len(tests):,} tests. Give the `suite` and `variant` of one"
        raise _error(InvalidRequest, number, grade, f"{problem}: {_described(tests)}")
    return tests[0]


def _choose_trial(number: int, grade: Grade, trials: list[Target]) -> Target:
    if grade.trial is not None and grade.trial > len(trials):
        raise _error(
            NotFound, number, grade, f"has no trial {grade.trial}, as it has {len(trials)}"
        )
    candidates = trials if grade.trial is None else [trials[grade.trial - 1]]
    pending = [target for target in candidates if target.mark == OutcomeCode.PENDING]
    if not pending:
        raise has_verdict(number, grade, candidates[0].mark)
    if len(pending) > 1:
        problem = f"has {len(pending):,} pending trials. Give a `trial`, from 1 to {len(trials):,}"
        raise _error(InvalidRequest, number, grade, problem)
    return pending[0]


def _stored_name(grade: Grade) -> str:
    return stored_form(clean_text(grade.name))


def _described(tests: list[_Test]) -> str:
    return suites_and_variants((test.suite, test.variant) for test in tests)


def _error(kind: type[RuntallyError], number: int, grade: Grade, problem: str) -> RuntallyError:
    return kind(f"`grades[{number}]`: {quoted_name(grade.name)} {problem}. No grade was stored.")
