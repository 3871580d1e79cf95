"""Grades a test run's pending results. They are found first, and then settled under the lock."""

import asyncio
from collections.abc import Callable
from functools import partial

from runtally.contract import limits
from runtally.contract.errors import RuntallyError, TooLarge
from runtally.contract.results import GradeResults
from runtally.contract.runs import Run
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, NewFeature
from runtally.engine.idempotency import IdempotencyKey
from runtally.engine.postgres.database import Session
from runtally.engine.service import Caller
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.results import queries
from runtally.features.results.parsing import parse_grades
from runtally.features.results.rules import grading as rules
from runtally.features.results.rules.grade_targets import TargetFinder
from runtally.features.results.rules.grading import TargetedGrade
from runtally.features.results.service import SMALL_BYTES, reply_with_warnings
from runtally.features.runs.service import dashboard_url, resolve_run_id
from runtally.models.uploads import UploadLink

# An older replica would list graded results as pending, and miscount a shard that it replaced.
GRADING = NewFeature("Grading results", since_version=10)


async def grade_results(caller: Caller, run: str, document: bytes, gzipped: bool = False) -> Run:
    """`document` is a `GradeResults` in JSON."""
    caller.require(Scope.WRITE)
    run_id = await resolve_run_id(caller, run)
    if gzipped or len(document) > SMALL_BYTES:
        body, digest = await caller.offload(parse_grades, document, gzipped)
    else:
        body, digest = parse_grades(document, gzipped)
    command = Command(
        await _rule_for(caller, run_id, body),
        reply_with_warnings,
        (IdempotencyKey(f"grades:{run_id}:{body.id}", digest, "These grades' `id`"),),
        size_bytes=sum(len(grade.message or "") for grade in body.grades),
        new_feature=GRADING,
    )
    graded = (await caller.submit(command, "grades", run_id, digest)).value
    graded.dashboard_url = dashboard_url(caller, run_id)
    return graded


async def _rule_for(caller: Caller, run_id: str, body: GradeResults) -> Callable[[UnitOfWork], str]:
    """A rejection is left to the rule, since a retry finds its results graded and must succeed."""
    async with caller.database.reading() as session:
        links = await queries.read_links(session, caller.workspace_id, run_id)
        try:
            grades = await _find_targets(session, caller.workspace_id, links, body)
        except RuntallyError as error:
            if error.status >= 500:
                raise
            return partial(_reject, run_id=run_id, error=error)
    seen = {link.position: (link.grades or {}).get(run_id, 0) for link in links}
    return lambda uow: rules.grade(uow, run_id, grades, seen)


def _reject(uow: UnitOfWork, run_id: str, error: RuntallyError) -> str:
    rules.require_test_run(uow, run_id)
    raise error


async def _find_targets(
    session: Session, workspace_id: str, links: list[UploadLink], body: GradeResults
) -> list[TargetedGrade]:
    if sum(link.counts.total for link in links) > limits.GRADED_RUN_RESULTS:
        raise TooLarge(f"A run of over {limits.GRADED_RUN_RESULTS:,} results cannot be graded.")
    by_upload = {link.upload_id: link for link in links}
    finder = TargetFinder(body.grades)
    async for chunk in queries.chunks_of_links(session, workspace_id, links):
        link = by_upload[chunk.upload_id]
        finder.scan(link, chunk, await queries.read_link_grades(session, workspace_id, link, chunk))
        await asyncio.sleep(0)  # a large run must not delay heartbeats
    pairs = enumerate(zip(body.grades, finder.targets(), strict=True))
    grades = [TargetedGrade(number, grade, target) for number, (grade, target) in pairs]
    for grade in grades:
        grade.check_metrics()
    return grades
