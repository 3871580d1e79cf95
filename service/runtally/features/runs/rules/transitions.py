"""Checks and state changes that the rules of runs share."""

from datetime import datetime

import msgspec

from runtally.contract import limits
from runtally.contract.errors import InvalidRequest
from runtally.contract.runs import RunKind, RunStatus
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import invalid_transition
from runtally.features.runs.rules.availability import delayed_until, is_available
from runtally.features.runs.rules.deadlines import CLOCK_SKEW, next_check
from runtally.features.workspaces.rules import plans
from runtally.features.workspaces.rules.agents import register_agent
from runtally.models.runs import Payload, RunState
from runtally.models.workspaces import AgentState


def held_by_another(run: RunState, worker: str | None) -> bool:
    """A paused run still belongs to its last worker, so that an earlier worker cannot end it.

    Once it is released, it belongs to whichever worker resumes it.
    """
    if run.released_at is not None:
        return worker is not None
    named = worker is not None and run.worker is not None
    return named and worker != run.worker and run.status is not RunStatus.QUEUED


def is_held_by(run: RunState, worker: str) -> bool:
    has_worker = run.status in (RunStatus.RUNNING, RunStatus.AWAITING_INPUT)
    return has_worker and not held_by_another(run, worker)


def require_holder(run: RunState, worker: str | None) -> None:
    if held_by_another(run, worker):
        verb = "holds" if run.released_at is None else "has released"
        raise invalid_transition(
            run, f"the worker {run.worker!r} {verb} it, so {worker!r} must stop."
        )


def check_not_in_future(uow: UnitOfWork, field: str, moment: datetime | None) -> None:
    if moment is not None and moment > uow.now + CLOCK_SKEW:
        raise InvalidRequest(
            f"`{field}` is more than {limits.CLOCK_SKEW_S // 60} minutes ahead of the "
            "service's clock. Check its time zone: a time without one is UTC."
        )


def add_run(uow: UnitOfWork, run: RunState, agent: AgentState) -> None:
    register_agent(uow, agent)
    uow.save(run)
    uow.count(run, +1)
    record_transition(uow, run, "run.created")


def set_status(uow: UnitOfWork, run: RunState, status: RunStatus) -> None:
    uow.count(run, -1)
    run.status = status
    uow.count(run, +1)


def assign_worker(uow: UnitOfWork, run: RunState, worker: str | None) -> None:
    """Sets a run to `running`, if the plan's concurrency limit allows."""
    if run.kind is RunKind.AGENT:
        plans.check_concurrency_limit(uow)
    set_status(uow, run, RunStatus.RUNNING)
    run.worker, run.released_at = worker, None
    # A `started_at` further ahead than callers may set predates a step back of the clock.
    ahead = run.started_at > uow.now + CLOCK_SKEW
    run.running_at = run.running_at or (uow.now if ahead else max(uow.now, run.started_at))
    run.last_seen_at = uow.now


def record_transition(uow: UnitOfWork, run: RunState, event: str) -> None:
    """Emits the event for a change of state, and schedules the reaper's next check of the run."""
    run.delayed_until = delayed_until(run, uow.now)
    run.check_at, run.grace_until = next_check(run, uow.now), None
    uow.emit(event, run)


def announce_if_available(uow: UnitOfWork, run: RunState) -> None:
    """Wakes a waiting claim. For a run that is available from the start, `run.created` does."""
    if is_available(run, uow.now):
        uow.emit("run.available", run)


def save_payload(uow: UnitOfWork, run: RunState, part: str, document: bytes | None) -> None:
    if document is not None:
        uow.save(Payload(run_id=run.id, part=part, value=msgspec.Raw(document)))
