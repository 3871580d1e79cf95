"""Stores grades for a run's pending results, and updates its counts and metrics."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from runtally.contract import limits
from runtally.contract.errors import InvalidRequest
from runtally.contract.metric_options import RESOURCES
from runtally.contract.results import Grade
from runtally.contract.runs import RunKind, TestCounts
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import invalid_transition, require_run
from runtally.features.results.chunks import count_outcomes
from runtally.features.results.rules.grade_targets import Target, has_verdict
from runtally.features.results.rules.totals import recounted, update_totals
from runtally.models.grades import LATER_GRADES, ChunkGrades
from runtally.models.metrics import LinkMetrics, combined, sums_of
from runtally.models.records import compound_key
from runtally.models.runs import RunState
from runtally.models.uploads import CODE_BY_STATUS, LINKS_AT, UploadLink


class TargetedGrade(Struct, frozen=True):
    """`number` is the grade's index in its request."""

    number: int
    grade: Grade
    target: Target

    def check_metrics(self) -> None:
        names = {*self.target.metrics, *(self.grade.metrics or ())}.difference(RESOURCES)
        if len(names) > limits.RESULT_METRICS:
            raise InvalidRequest(
                f"`grades[{self.number}]`: the result would have {len(names)} metrics, and the "
                f"limit is {limits.RESULT_METRICS}. No grade was stored."
            )


def require_test_run(uow: UnitOfWork, run_id: str) -> RunState:
    run = require_run(uow, run_id)
    if run.kind is not RunKind.TEST:
        raise invalid_transition(run, "it is an agent run, and only a test run has results.")
    return run


def grade(
    uow: UnitOfWork, run_id: str, grades: Sequence[TargetedGrade], seen: Mapping[int, int]
) -> str:
    """The results were found without the lock, so this checks that they are still pending.

    `seen` has the number of gradings by this run that each link, by position, had then.
    """
    by_link = defaultdict(list)
    for each in grades:
        by_link[each.target.position].append(each)
        uow.prefetch(LINKS_AT, compound_key(run_id, str(each.target.position)))
        uow.prefetch(LATER_GRADES, _later_grades_key(run_id, each.target, seen))
    run = require_test_run(uow, run_id)
    _check_still_pending(uow, run_id, grades, seen)
    first = compound_key(run_id, str(grades[0].target.position))
    found = uow.find(LINKS_AT, first, lambda it: it.run_id == run_id and it.position in by_link)
    for link in found:
        if any(each.target.upload_id != link.upload_id for each in by_link[link.position]):
            raise invalid_transition(
                run, "a shard that these grades are for has just been replaced. None was stored."
            )
        _grade_link(uow, run, link, by_link[link.position])
    uow.emit("run.results", run)
    return run_id


def _later_grades_key(run_id: str, target: Target, seen: Mapping[int, int]) -> str:
    number = seen[target.position]
    return compound_key(target.upload_id, str(target.first_index), run_id, str(number))


def _check_still_pending(
    uow: UnitOfWork, run_id: str, grades: Sequence[TargetedGrade], seen: Mapping[int, int]
) -> None:
    key = _later_grades_key(run_id, grades[0].target, seen)
    marks = {
        (row.upload_id, row.first_index, index): mark
        for row in uow.find(LATER_GRADES, key, lambda row: row.run_id == run_id)
        for index, mark in zip(row.indexes, row.marks, strict=True)
    }
    for each in grades:
        target = each.target
        if mark := marks.get((target.upload_id, target.first_index, target.index)):
            raise has_verdict(each.number, each.grade, mark)


def _grade_link(
    uow: UnitOfWork, run: RunState, link: UploadLink, grades: list[TargetedGrade]
) -> None:
    before = replace(link)
    number = (link.grades or {}).get(run.id, 0) + 1
    link.grades = (link.grades or {}) | {run.id: number}
    settled = TestCounts(total=len(grades), pending=len(grades))
    link.counts = replace(
        recounted(link.counts, count_outcomes(_marks(grades)), settled), pass_rate=None
    )
    if link.sums is not None:
        added = sums_of(each.target.metrics | (each.grade.metrics or {}) for each in grades)
        removed = sums_of(each.target.metrics for each in grades)
        link.metrics = LinkMetrics(link.upload_id, combined([link.sums, added], [removed]))
        if len(link.metrics.sums.keys() - RESOURCES) > limits.UPLOAD_METRICS:
            raise InvalidRequest(
                f"An upload would have over {limits.UPLOAD_METRICS} different metrics. Use the "
                "same names for every result. No grade was stored."
            )
    update_totals(uow, run, link, before)

    by_chunk = defaultdict(list)
    for each in grades:
        by_chunk[each.target.first_index].append(each)
    keeps_texts = run.private_history_expired_at is None and run.erasure_requested_at is None
    for first_index, in_chunk in by_chunk.items():
        metrics = [each.grade.metrics for each in in_chunk]
        messages = [each.grade.message for each in in_chunk]
        uow.save(
            ChunkGrades(
                upload_id=link.upload_id,
                first_index=first_index,
                run_id=run.id,
                number=number,
                indexes=[each.target.index for each in in_chunk],
                marks=_marks(in_chunk),
                metrics=metrics if any(metrics) else None,
                messages=messages if keeps_texts and any(messages) else None,
            )
        )


def _marks(grades: list[TargetedGrade]) -> str:
    return "".join(CODE_BY_STATUS[each.grade.status] for each in grades)
