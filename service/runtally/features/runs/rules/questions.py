"""Rules of the pause, answer and resume commands."""

from datetime import timedelta

from msgspec.structs import replace

from runtally.contract.commands import AnswerRun, PauseRun, ResumeRun
from runtally.contract.errors import AlreadyAnswered, InputExpired
from runtally.contract.runs import InputStatus, Question, RunStatus
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import invalid_transition, require_run
from runtally.features.runs.rules.endings import end_run, expire_question, is_completed_turn
from runtally.features.runs.rules.steps import interrupt_tools, record_answer
from runtally.features.runs.rules.stopping import apply_pending_stops
from runtally.features.runs.rules.transitions import (
    announce_if_available,
    assign_worker,
    held_by_another,
    record_transition,
    require_holder,
    save_payload,
    set_status,
)
from runtally.models.runs import LAST_TURNS, Ending, Pause, RunState
from runtally.models.workspaces import IdempotencyRecord


def answer_key(run_id: str, question_id: str) -> str:
    return f"answer:{run_id}:{question_id}"


def pause(uow: UnitOfWork, run_id: str, body: PauseRun) -> str:
    run = require_run(uow, run_id)
    if run.status is not RunStatus.RUNNING:
        raise invalid_transition(run, "only a running run can be paused.")
    require_holder(run, body.worker)
    expires_at = uow.now + timedelta(seconds=body.timeout_s) if body.timeout_s else None
    run.pause = Pause(
        number=run.pause.number + 1 if run.pause else 1,
        question=Question(id=body.id, text=body.question, asked_at=uow.now, expires_at=expires_at),
        input_status=InputStatus.PENDING,
        updated_at=uow.now,
    )
    run.last_seen_at = uow.now
    set_status(uow, run, RunStatus.AWAITING_INPUT)
    record_transition(uow, run, "run.paused")
    if _has_later_completed_turn(uow, run):
        expire_question(uow, run)
    return run_id


def _has_later_completed_turn(uow: UnitOfWork, run: RunState) -> bool:
    turns = uow.find(LAST_TURNS, run.session_id, lambda turn: turn.session_id == run.session_id)
    later = (turn for turn in turns if turn.first_started_at > run.first_started_at)
    return any(map(is_completed_turn, later))


def answer(uow: UnitOfWork, run_id: str, body: AnswerRun, answer_json: bytes) -> str:
    run = require_run(uow, run_id)
    if uow.get(IdempotencyRecord, answer_key(run_id, body.id)) is not None:
        raise AlreadyAnswered(
            f"The question {body.id!r} already has a different answer.",
            run_status=run.status.value,
        )
    apply_pending_stops(uow, run)
    asked = _require_question(run, body.id)
    if asked.expired:
        raise InputExpired(
            "A later run in this conversation has completed, so this question is out of date. "
            "Start a new run instead.",
            run_status=run.status.value,
        )
    run.pause = replace(
        asked,
        input_status=InputStatus.ANSWERED,
        updated_at=uow.now,
        answered_by=body.answered_by,
        resume_status="pending",
    )
    save_payload(uow, run, "answer", answer_json)
    record_answer(uow, run, run.pause, answer_json)
    record_transition(uow, run, "run.answered")
    announce_if_available(uow, run)
    return run_id


def resume(uow: UnitOfWork, run_id: str, body: ResumeRun) -> str:
    run = require_run(uow, run_id)
    apply_pending_stops(uow, run)
    _require_question(run, body.id)
    resume_answered(uow, run, body.worker)
    return run_id


def resume_answered(uow: UnitOfWork, run: RunState, worker: str) -> None:
    answered = require_answered(run)
    if held_by_another(run, worker):
        interrupt_tools(uow, run)
    assign_worker(uow, run, worker)
    run.pause = replace(answered, resume_status="resumed")
    run.tool_progress = None  # the new worker counts from zero
    record_transition(uow, run, "run.resumed")


def hand_over(uow: UnitOfWork, run: RunState, continuation_run_id: str) -> None:
    """Completes an answered run, because a continuation run takes over its work."""
    run.pause = replace(
        require_answered(run), resume_status="continued", continuation_run_id=continuation_run_id
    )
    end_run(uow, run, RunStatus.COMPLETED, Ending(stop_reason="continued"))


def require_answered(run: RunState) -> Pause:
    asked = _require_question(run, None)
    if asked.input_status is not InputStatus.ANSWERED:
        raise invalid_transition(run, f"its question {asked.question.id!r} has no answer yet.")
    return asked


def _require_question(run: RunState, question_id: str | None) -> Pause:
    if run.status is not RunStatus.AWAITING_INPUT or run.pause is None:
        raise invalid_transition(run, "it is not waiting on a question.")
    if question_id not in (None, run.pause.question.id):
        raise invalid_transition(
            run, f"its question is {run.pause.question.id!r}, not {question_id!r}."
        )
    return run.pause
