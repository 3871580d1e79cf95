"""Rule helpers that several features need, and that therefore sit below all of them."""

from runtally.contract.errors import InvalidTransition, NotFound
from runtally.engine.unit_of_work import UnitOfWork
from runtally.models.runs import RunState


def no_such_run(run_id: str) -> NotFound:
    return NotFound(f"No run in this workspace has the id {run_id}.")


def require_run(uow: UnitOfWork, run_id: str) -> RunState:
    run = uow.get(RunState, run_id)
    if run is None:
        raise no_such_run(run_id)
    return run


def ancestors_of(uow: UnitOfWork, run: RunState) -> list[RunState]:
    return uow.get_all(RunState, run.ancestor_ids)


def has_replaced_ancestor(uow: UnitOfWork, run: RunState) -> bool:
    """Whether a run above it was retried or released, so that its work is no longer wanted."""
    return any(ancestor.next_attempt_id for ancestor in ancestors_of(uow, run))


def invalid_transition(run: RunState, why: str) -> InvalidTransition:
    return InvalidTransition(f"Run {run.id} is {run.status}: {why}", run_status=run.status.value)


def touch_run(uow: UnitOfWork, run: RunState) -> None:
    """Records a sign of life, which restarts the run's heartbeat timeout."""
    if run.ended_at is None:
        run.last_seen_at, run.grace_until = uow.now, None


def renew_grace(uow: UnitOfWork, run_id: str) -> None:
    """Resets the cap on a run's outage grace.

    A retry is not a sign of life, but suggests that a stall is keeping replies from the worker.
    """
    if run := uow.get(RunState, run_id):
        run.grace_until = None
