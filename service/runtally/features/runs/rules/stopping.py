"""Stop requests, for a run and its descendants."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from runtally.contract.limits import CUT_MARK
from runtally.contract.runs import RunKind, RunStatus
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import ancestors_of
from runtally.features.credits.rules.holds import budgets_covering
from runtally.features.customers.rules import customer_of
from runtally.features.runs.rules.endings import end_run
from runtally.features.runs.rules.transitions import record_transition
from runtally.models.runs import Ending, Failure, RunState, Stop
from runtally.models.stops import PENDING_STOPS, DeliveredStop, PendingStop, Subtree

CANCELLED = "cancelled"
# Every descendant stores a copy of the reason, so it is truncated for them.
INHERITED_REASON_CHARS = 1_000

OVER_BUDGET = Failure(cause="budget_exceeded")
ERASED = Failure(cause=CANCELLED)
PARENT_REPLACED = Failure(
    cause=CANCELLED, message="A run above it has ended, and its next attempt starts the work again."
)


def stop_tree(uow: UnitOfWork, top: RunState, failure: Failure, *, force: bool = False) -> None:
    """Stops a run and its live descendants. Those of a large tree are left to the reaper."""
    stop_run(uow, top, failure, force=force)
    failure = _inherited(failure)
    subtree = uow.get(Subtree, top.id)
    if subtree is None:
        return  # not loaded yet
    if subtree.live_ids is None:
        uow.save(
            PendingStop(
                run_id=top.id,
                cause=failure.cause,
                force=force,
                failure=failure,
                ordered_at=uow.now,
            )
        )
        return
    for run_id in subtree.live_ids:
        uow.get(RunState, run_id)
    # The stored subtree lacks the descendants that this batch has created.
    descendants = uow.in_use(RunState, lambda run: top.id in run.ancestor_ids)
    for run in sorted(descendants, key=lambda run: (run.started_at, run.id)):
        stop_run(uow, run, failure, force=force)


def _inherited(failure: Failure) -> Failure:
    if failure.message and len(failure.message) > INHERITED_REASON_CHARS:
        return replace(failure, message=failure.message[:INHERITED_REASON_CHARS] + CUT_MARK)
    return failure


def reason_to_stop(uow: UnitOfWork, run: RunState) -> Failure | None:
    """Returns why a run's work must not go on, even if no stop request has reached the run.

    A request misses the children that are created after it, and takes time to cross a large tree.
    """
    if run.stop is not None:
        return run.stop.failure
    budgets, pending = budgets_covering(uow, run), _pending_stops(uow, run)
    if (customer := customer_of(uow, run)) and customer.is_being_erased:
        return ERASED
    for ancestor in ancestors_of(uow, run):
        if ancestor.erasure_requested_at is not None:
            return ERASED
        if ancestor.stop is not None:
            return _inherited(ancestor.stop.failure)
        if ancestor.next_attempt_id is not None:
            return PARENT_REPLACED
    if any(budget.spent > budget.limit for _, budget in budgets):
        return OVER_BUDGET
    return pending[0].failure if pending else None


def apply_pending_stops(uow: UnitOfWork, run: RunState) -> None:
    """Applies ancestors' stop requests now, so that the run cannot proceed before the reaper does.

    Those requests are already committed, so this is kept even if the command is rejected.
    """
    if run.ancestor_ids:
        requests = _pending_stops(uow, run)
        with uow.kept_on_rejection():
            for request in requests:
                stop_run(uow, run, request.failure, force=request.force)


def _pending_stops(uow: UnitOfWork, run: RunState) -> list[PendingStop]:
    """Returns the stop requests of the run's ancestors that the reaper is delivering, in order."""
    ancestor_ids = run.ancestor_ids
    if not ancestor_ids:
        return []
    for run_id in ancestor_ids:
        uow.prefetch(PENDING_STOPS, run_id)
    requests = uow.find(
        PENDING_STOPS, ancestor_ids[0], lambda request: request.run_id in ancestor_ids
    )
    return sorted(requests, key=lambda request: request.ordered_at)


def deliver_stop(uow: UnitOfWork, run_ids: Iterable[str], request: PendingStop) -> None:
    for run in uow.get_all(RunState, run_ids):
        stop_run(uow, run, request.failure, force=request.force)


def close_stop(uow: UnitOfWork, request: PendingStop) -> None:
    """Deletes a stop request that has reached every descendant."""
    # If this batch repeats the request, keep it. Also, one statement cannot change a row twice.
    known = uow.in_use(PendingStop, lambda each: each.identity == request.identity)
    if all(each.ordered_at == request.ordered_at for each in known):
        uow.save(DeliveredStop(**asdict(request)))


def stop_run(uow: UnitOfWork, run: RunState, failure: Failure, *, force: bool = False) -> None:
    """Stops one run. The first request sets the cause, and a later one can only force the stop."""
    if run.ended_at is not None:
        return
    first = run.stop is None
    run.stop = run.stop or Stop(failure=failure, requested_at=uow.now)
    if failure.cause == CANCELLED:
        run.stop = replace(run.stop, by_cancel=True)
    if run.status is not RunStatus.RUNNING or run.kind is RunKind.TEST:
        enforce_stop(uow, run, "No worker held the run any more." if run.stop.state else None)
    elif force:
        enforce_stop(uow, run, "The run was ended by force, without waiting for its worker.")
    elif first:
        run.stop = replace(run.stop, state="requested")
        record_transition(uow, run, "run.stop_requested")


def enforce_stop(
    uow: UnitOfWork, run: RunState, command_error: str | None, failure: Failure | None = None
) -> None:
    """Ends a run without waiting for its worker, by default with the cause of its stop request."""
    assert run.stop is not None
    failure = failure or run.stop.failure
    if command_error is not None:
        run.stop = replace(run.stop, state="forced", error=command_error)
    status = RunStatus.CANCELLED if failure.cause == CANCELLED else RunStatus.ERROR
    reason = failure.message if failure.cause == CANCELLED else None
    end_run(uow, run, status, Ending(failure=failure, stop_reason=reason))
