"""Rules of the start, heartbeat, finish and cancel commands."""

from datetime import datetime

from msgspec.structs import replace

from runtally.contract import limits
from runtally.contract.commands import (
    CancelRun,
    FinalStatus,
    FinishRun,
    Heartbeat,
    ReportedProgress,
    StartRun,
)
from runtally.contract.errors import InvalidRequest
from runtally.contract.runs import (
    ActiveTool,
    ContentRefusal,
    RunKind,
    RunStatus,
    SaveFailure,
    ToolProgress,
)
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import invalid_transition, renew_grace, require_run, touch_run
from runtally.features.credits.rules.holds import close_run_holds
from runtally.features.runs.rules.attempts import last_attempt, retry_if_allowed, stop_attempts
from runtally.features.runs.rules.availability import delayed_until
from runtally.features.runs.rules.deadlines import CLOCK_SKEW
from runtally.features.runs.rules.endings import end_run
from runtally.features.runs.rules.steps import record_cancel
from runtally.features.runs.rules.stopping import CANCELLED, apply_pending_stops, stop_tree
from runtally.features.runs.rules.transitions import (
    assign_worker,
    check_not_in_future,
    held_by_another,
    record_transition,
    require_holder,
    save_payload,
)
from runtally.models.runs import RUNS_PAUSED_BESIDE, Ending, Failure, RunState
from runtally.models.workspaces import ReportedToolName


def start(uow: UnitOfWork, run_id: str, body: StartRun) -> str:
    run = require_run(uow, run_id)
    if run.first_worker == body.worker:
        renew_grace(uow, run_id)
        return run_id
    apply_pending_stops(uow, run)
    if run.status is not RunStatus.QUEUED:
        raise invalid_transition(run, "only a queued run can be started.")
    if until := delayed_until(run, uow.now):
        raise invalid_transition(run, f"this attempt is not available until {until.isoformat()}.")
    start_queued(uow, run, body.worker)
    return run_id


def start_queued(uow: UnitOfWork, run: RunState, worker: str) -> None:
    assign_worker(uow, run, worker)
    run.first_worker = worker
    record_transition(uow, run, "run.started")


def heartbeat(uow: UnitOfWork, run_id: str, body: Heartbeat) -> str:
    run = require_run(uow, run_id)
    if run.status is RunStatus.QUEUED:
        raise invalid_transition(run, "start it before sending heartbeats.")
    if run.ended_at is not None or held_by_another(run, body.worker):
        return run_id
    run.last_heartbeat_at = uow.now
    if body.tool_progress is not None:
        _update_progress(uow, run, body.tool_progress)
    touch_run(uow, run)
    return run_id


def _update_progress(uow: UnitOfWork, run: RunState, reported: ReportedProgress) -> None:
    stored = run.tool_progress
    if stored is not None and reported.completed_count < stored.completed_count:
        return  # arrived out of order
    tools = reported.active_tools or []
    known_since: dict[str, datetime] = (
        {tool.id: tool.started_at for tool in stored.active_tools} if stored else {}
    )
    run.tool_progress = ToolProgress(
        active_tools=[
            ActiveTool(
                id=tool.id,
                name=tool.name,
                started_at=tool.started_at or known_since.get(tool.id, uow.now),
            )
            for tool in tools
        ],
        completed_count=reported.completed_count,
        last_completed_at=reported.last_completed_at,
    )
    for tool in tools:
        uow.save(ReportedToolName(agent_id=run.agent_id, name=tool.name))


def prefetch_finish(uow: UnitOfWork, run_id: str, body: FinishRun) -> None:
    uow.get(RunState, run_id)
    if body.status is FinalStatus.COMPLETED:
        uow.prefetch(RUNS_PAUSED_BESIDE, run_id)


def finish(uow: UnitOfWork, run_id: str, body: FinishRun, output_json: bytes | None) -> str:
    run = require_run(uow, run_id)
    if run.status is not RunStatus.RUNNING:
        apply_pending_stops(uow, run)
    if run.ended_at is not None:
        raise invalid_transition(run, "it has already ended, and cannot end again.")
    require_holder(run, body.worker)
    check_not_in_future(uow, "ended_at", body.ended_at)
    # Skipped if `started_at` is further ahead than callers may set: our own clock caused that.
    if body.ended_at is not None and body.ended_at < run.started_at <= uow.now + CLOCK_SKEW:
        raise InvalidRequest(
            f"`ended_at` is before the run's `started_at`, {run.started_at.isoformat()}."
        )

    status, failure = RunStatus(body.status), _reported_failure(run, body)
    if failure is None and run.kind is RunKind.TEST and (failure := run.shortfall):
        status = RunStatus.ERROR
    save_failure = _reported_save_failure(body)
    if output_json is not None and len(output_json) > limits.RUN_OUTPUT_BYTES:
        save_failure, output_json = _without_output(save_failure, len(output_json)), None
    if run.stop is not None:
        run.stop = replace(run.stop, state="done")
    close_run_holds(uow, run)
    save_payload(uow, run, "output", output_json)
    ending = Ending(
        failure=failure,
        stop_reason=body.stop_reason,
        upstream_status=body.upstream_status,
        history_error=body.history_error,
        save_failure=save_failure,
    )
    end_run(uow, run, status, ending, body.ended_at)
    if run.stop is not None:
        stop_tree(uow, run, run.stop.failure)  # children created since the stop request
    retry_if_allowed(uow, run)
    return run_id


def _reported_failure(run: RunState, body: FinishRun) -> Failure | None:
    if body.status is FinalStatus.COMPLETED:
        return None
    if body.error is None:
        obeyed = run.stop is not None and body.status is FinalStatus.CANCELLED
        return run.stop.failure if run.stop and obeyed else Failure(cause="unknown")
    return Failure(
        cause=body.error.class_ or "unknown",
        message=body.error.message,
        retryable=body.error.retryable,
        next_step=body.error.next_step,
    )


def _reported_save_failure(body: FinishRun) -> SaveFailure | None:
    if body.save_failure is None:
        return None
    refusals = body.save_failure.content_refusals
    return SaveFailure(
        code=body.save_failure.code,
        content_refusals=None
        if refusals is None
        else [ContentRefusal(path=each.path, cause=each.cause) for each in refusals],
    )


def _without_output(reported: SaveFailure | None, size_bytes: int) -> SaveFailure:
    cause = f"It is {size_bytes} bytes of JSON, and the limit is {limits.RUN_OUTPUT_BYTES}."
    earlier = (reported and reported.content_refusals) or []
    return SaveFailure(
        code=reported.code if reported else "too_large",
        content_refusals=[*earlier, ContentRefusal(path="output", cause=cause)],
    )


def cancel(uow: UnitOfWork, run_id: str, body: CancelRun) -> str:
    named = require_run(uow, run_id)
    run = last_attempt(uow, named)
    repeated = run.stop is not None and run.stop.by_cancel
    if run.ended_at is not None and not repeated:
        raise invalid_transition(run, "it has ended, so there is nothing to cancel.")
    if run.ended_at is None:
        record_cancel(uow, run, body)
    if body.force or not repeated:
        stop_attempts(uow, named, Failure(cause=CANCELLED, message=body.reason), force=body.force)
    return run_id
