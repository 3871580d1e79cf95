"""Records a run's steps: the tools that it reports, its answered questions and its cancels."""

import msgspec
from msgspec.structs import replace

from runtally.contract.commands import CancelRun
from runtally.contract.errors import IdempotencyConflict
from runtally.contract.limits import RUN_TOOL_STEPS
from runtally.contract.steps import ReportedStep, StepsReply
from runtally.engine.idempotency import DIGEST_VERSION, digest_of
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import require_run, touch_run
from runtally.models.runs import Pause, RunState
from runtally.models.steps import (
    INTERRUPTED,
    MODEL,
    TOOL,
    StoredStep,
    question_step,
    step_texts,
    stop_step,
)
from runtally.models.workspaces import IdempotencyRecord, ReportedToolName


def tool_step(run_id: str, reported: ReportedStep) -> StoredStep:
    return StoredStep(
        run_id=run_id,
        kind=TOOL,
        id=reported.id,
        name=reported.name,
        status=reported.status.value,
        started_at=reported.started_at,
        ended_at=reported.ended_at,
        digest=digest_of(reported),
        texts=step_texts(error=reported.error, input=reported.input, output=reported.output),
    )


def prefetch(uow: UnitOfWork, run_id: str, steps: list[StoredStep]) -> None:
    uow.get(RunState, run_id)
    for step in steps:
        uow.get(StoredStep, step.identity)


def report_tools(uow: UnitOfWork, run_id: str, steps: list[StoredStep]) -> str:
    run = require_run(uow, run_id)
    for step in steps:
        if record_step(uow, run, step):
            touch_run(uow, run)
    return run_id


def record_step(uow: UnitOfWork, run: RunState, step: StoredStep) -> bool:
    """Records a tool, a sub-agent or a failed model call. Returns whether it was new."""
    is_new = _record_counted(uow, run, step)
    if is_new and step.kind == TOOL:
        uow.save(ReportedToolName(agent_id=run.agent_id, name=step.name))
    return is_new


def steps_reply(uow: UnitOfWork, run_id: str) -> StepsReply:
    run = require_run(uow, run_id)
    return StepsReply(status=run.status, stop=run.must_stop, dropped_steps=run.dropped_steps)


def interrupt_tools(uow: UnitOfWork, run: RunState) -> None:
    """Records the tools that were last seen active, unless they have reported how they ended."""
    for tool in run.tool_progress.active_tools if run.tool_progress else ():
        step = StoredStep(
            run_id=run.id,
            kind=TOOL,
            id=tool.id,
            name=tool.name,
            status=INTERRUPTED,
            started_at=tool.started_at,
            ended_at=max(run.ended_at or uow.now, tool.started_at),
        )
        _record_counted(uow, run, step)


def record_answer(uow: UnitOfWork, run: RunState, pause: Pause, answer_json: bytes) -> None:
    """A question is stored once it has its answer. Until then it is read from the run."""
    store_step(uow, run, question_step(run, pause, msgspec.Raw(answer_json)))


def record_cancel(uow: UnitOfWork, run: RunState, body: CancelRun) -> None:
    step = stop_step(run, uow.tick(), body.reason, force=body.force, key_name=uow.key_name)
    step.id = digest_of(uow.key_name, body.reason, body.force)  # so that a retry adds no step
    if uow.get(StoredStep, step.identity) is None:
        store_step(uow, run, step)


def _record_counted(uow: UnitOfWork, run: RunState, step: StoredStep) -> bool:
    """Returns whether the step told anything new. An interruption or a span has no digest."""
    count = run.tool_steps or 0
    known = uow.get(StoredStep, step.identity)
    # A dropped step leaves only an idempotency record, so that it is counted once.
    dropped_key = f"step:{run.id}:{step.id}"
    dropped = None if known or count < RUN_TOOL_STEPS else uow.get(IdempotencyRecord, dropped_key)
    if earlier := known or dropped:
        if step.digest and earlier.digest and step.digest != earlier.digest:
            raise IdempotencyConflict(
                f"The step's `id` {step.id!r} was already used with different content. "
                "Send the same content to retry, or use a new one."
            )
        if known is None or known.digest or not step.digest:
            return False
        store_step(uow, run, replace(step, position=known.position))
        return True
    run.tool_steps = count + 1
    if count < RUN_TOOL_STEPS:
        store_step(uow, run, replace(step, position=-count - 1 if step.kind == MODEL else count))
    else:
        uow.save(
            IdempotencyRecord(
                key=dropped_key, digest=step.digest or "", digest_version=DIGEST_VERSION, subject=""
            )
        )
    return True


def store_step(uow: UnitOfWork, run: RunState, step: StoredStep) -> None:
    if run.private_history_expired_at is not None:
        step.texts = None
    if run.erasure_requested_at is not None:
        step.actor = None
    if step.texts is not None:
        run.has_step_texts = True
    uow.save(step)
