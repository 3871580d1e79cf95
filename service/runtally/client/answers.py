"""The answers that a resumed run already has. Its handler starts from the top, and asks again."""

from itertools import takewhile
from typing import Any, NamedTuple

from runtally.client.job import Job
from runtally.client.routes import Routes
from runtally.contract.limits import CUT_MARK


class Answered(NamedTuple):
    question: str | None
    answer: Any


async def earlier_answers(routes: Routes, run_id: str, job: Job) -> list[Answered]:
    """Returns them oldest first. The claim carried the last one whole, but steps cut long ones."""
    if (last := job.question) is None:
        return []
    questions = [step async for step in routes.iter_steps(run_id) if step.kind == "question"]
    earlier = takewhile(lambda step: step.id != last.id, questions)
    answers = [Answered(step.question, step.answer) for step in earlier if not _is_cut(step.answer)]
    return [*answers, Answered(last.text, job.answer)]


def _is_cut(answer: object) -> bool:
    return isinstance(answer, str) and answer.endswith(CUT_MARK)
