"""The rule of the release command, with which a worker hands its work back."""

from datetime import timedelta

from runtally.contract.commands import FinalStatus, FinishRun, ReleaseRun, ReportedError
from runtally.contract.errors import InvalidRequest
from runtally.contract.runs import RunKind, RunStatus
from runtally.engine.idempotency import DIGEST_VERSION
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import invalid_transition, require_run
from runtally.features.credits.rules.holds import close_run_holds
from runtally.features.runs.rules.attempts import queue_successor
from runtally.features.runs.rules.lifecycle import finish
from runtally.features.runs.rules.steps import interrupt_tools
from runtally.features.runs.rules.stopping import reason_to_stop, stop_tree
from runtally.features.runs.rules.transitions import (
    announce_if_available,
    is_held_by,
    record_transition,
    require_holder,
)
from runtally.models.runs import RunState
from runtally.models.workspaces import IdempotencyRecord

_OBEYED = FinishRun(status=FinalStatus.CANCELLED)
_RELEASED = FinishRun(status=FinalStatus.CANCELLED, error=ReportedError(class_="released"))


def release(uow: UnitOfWork, run_id: str, body: ReleaseRun) -> str:
    # Not the command's idempotency key: a worker may claim and release one paused run again.
    key = f"release:{run_id}:{body.worker}"
    released_before = uow.get(IdempotencyRecord, key) is not None
    run = require_run(uow, run_id)
    if run.kind is not RunKind.AGENT:
        raise InvalidRequest(f"Run {run_id} is a test run. Only agent runs can be released.")
    if not is_held_by(run, body.worker):
        if released_before:
            return run_id
        if run.ended_at is None:
            require_holder(run, body.worker)
        raise invalid_transition(run, "only a running or paused run can be released.")

    if (reason := reason_to_stop(uow, run)) is not None:
        close_run_holds(uow, run)
        stop_tree(uow, run, reason)
        if run.ended_at is None:
            finish(uow, run_id, _OBEYED, None)
    elif run.status is RunStatus.RUNNING:
        finish(uow, run_id, _RELEASED, None)
        queue_successor(uow, run, run.attempt or 1, timedelta())
    else:
        _release_paused(uow, run)
    if not released_before:
        uow.save(IdempotencyRecord(key=key, digest="", digest_version=DIGEST_VERSION, subject=""))
    return run_id


def _release_paused(uow: UnitOfWork, run: RunState) -> None:
    close_run_holds(uow, run)
    interrupt_tools(uow, run)
    run.released_at, run.tool_progress = uow.now, None
    record_transition(uow, run, "run.released")
    announce_if_available(uow, run)
