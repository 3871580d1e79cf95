"""Ends a run, with the refunds and expired questions that follow."""

from datetime import datetime

from msgspec.structs import replace

from runtally.contract.runs import InputStatus, RunKind, RunStatus
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.credits.rules.allowances import upgrade_for
from runtally.features.credits.rules.refunds import refund_automatically
from runtally.features.runs.rules.steps import interrupt_tools
from runtally.features.runs.rules.transitions import record_transition, set_status
from runtally.models.runs import PAUSED_RUNS, RUNS_PAUSED_BESIDE, Ending, Pause, RunState, Trace


def end_run(
    uow: UnitOfWork,
    run: RunState,
    status: RunStatus,
    ending: Ending | None = None,
    ended_at: datetime | None = None,
) -> None:
    if ending and ending.failure and (upgrade := upgrade_for(uow, run, ending.failure.cause)):
        ending = replace(ending, failure=replace(ending.failure, upgrade=upgrade))
    if run.status is RunStatus.AWAITING_INPUT and run.pause is not None:
        run.pause = _closed(run.pause, uow.now)
    set_status(uow, run, status)
    run.ended_at = max(ended_at or uow.now, run.started_at)
    run.ending = ending
    interrupt_tools(uow, run)
    run.tool_progress = None
    run.trace = run.trace and _trimmed(run.trace)
    record_transition(uow, run, "run.ended")
    if ending and ending.failure:
        refund_automatically(uow, run, ending.failure.cause)
    if is_completed_turn(run):
        _expire_earlier_questions(uow, run)


def is_completed_turn(run: RunState) -> bool:
    """Whether the run is a completed turn of its conversation. Children and test runs are not."""
    return run.status is RunStatus.COMPLETED and run.kind is RunKind.AGENT and not run.parent_run_id


def _trimmed(trace: Trace) -> Trace:
    """Keeps only what an ended run needs for spans that arrive late."""
    agent = trace.first_agent and replace(trace.first_agent, error=None)
    return replace(
        trace, root=None, entry=None, first_agent=agent, last_agent=None, failed_turn=None
    )


def _closed(pause: Pause, now: datetime) -> Pause:
    if pause.input_status is InputStatus.PENDING:
        return replace(pause, input_status=InputStatus.CLOSED, updated_at=now, expired=False)
    return replace(pause, resume_status="closed") if pause.resume_status == "pending" else pause


def _expire_earlier_questions(uow: UnitOfWork, turn: RunState) -> None:
    session_id = turn.session_id
    # A lookup by the run's id can be prefetched, before its conversation is known.
    by_id = uow.is_stored(turn) or session_id == turn.id
    lookup, key = (RUNS_PAUSED_BESIDE, turn.id) if by_id else (PAUSED_RUNS, session_id)
    for run in uow.find(lookup, key, lambda run: run.session_id == session_id):
        pause = run.pause
        waiting = pause and pause.input_status is InputStatus.PENDING and not pause.expired
        if waiting and run.first_started_at < turn.first_started_at:
            expire_question(uow, run)


def expire_question(uow: UnitOfWork, run: RunState) -> None:
    run.pause = run.pause and replace(run.pause, expired=True)
    record_transition(uow, run, "run.input_expired")


def close_test_run(uow: UnitOfWork, run: RunState) -> None:
    failure = run.shortfall
    if failure is None:
        end_run(uow, run, RunStatus.COMPLETED)
    else:
        end_run(uow, run, RunStatus.ERROR, Ending(failure=failure))
