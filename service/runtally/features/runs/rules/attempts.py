"""Queues the next attempt of a run that failed or was released, and stops a run's attempts."""

from datetime import timedelta
from uuid import UUID, uuid5

from msgspec.structs import replace

from runtally.contract.limits import RETRY_DELAY_S
from runtally.contract.runs import RunStatus
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.customers.rules import has_allowance
from runtally.features.runs.rules.stopping import PARENT_REPLACED, reason_to_stop, stop_tree
from runtally.features.runs.rules.transitions import record_transition
from runtally.models.credits import OPEN_HOLDS, HoldState
from runtally.models.queues import CopiedInput, DescendantsWithHolds
from runtally.models.run_errors import run_error
from runtally.models.runs import NO_RETRY, Budget, Failure, Payload, RunState

# Another attempt would wait for the same absent worker or person.
_NEVER_RETRIED = ("queue_timeout", "input_timeout")


def first_attempt(uow: UnitOfWork, run: RunState) -> RunState:
    return _linked(uow, run, run.retry.first_id if run.retry else None)


def last_attempt(uow: UnitOfWork, run: RunState) -> RunState:
    if run.next_attempt_id is None:
        return run
    retry = first_attempt(uow, run).retry
    return _linked(uow, run, retry.last_id if retry else None)


def _linked(uow: UnitOfWork, run: RunState, run_id: str | None) -> RunState:
    """The run stands in for one that is not loaded yet, so that one query can load many."""
    return (uow.get(RunState, run_id) if run_id else None) or run


def stop_attempts(uow: UnitOfWork, run: RunState, failure: Failure, *, force: bool = False) -> None:
    """Stops the trees of a run and of its last attempt. Those between have been told to stop."""
    last = last_attempt(uow, run)
    stop_tree(uow, last, failure, force=force)
    if last is not run:
        stop_tree(uow, run, failure, force=force)


def retry_if_allowed(uow: UnitOfWork, run: RunState) -> None:
    """Call it when a run has just ended."""
    retry, attempt = run.retry, run.attempt or 1
    failure = run.ending.failure if run.ending else None
    if (
        retry is not None
        and attempt < retry.max_attempts
        and run.status is RunStatus.ERROR
        and failure is not None
        and failure.cause not in _NEVER_RETRIED
        and run_error(run, failure).retryable
        and reason_to_stop(uow, run) is None
    ):
        delay_s = min(retry.delay_s * 2 ** (attempt - 1), RETRY_DELAY_S)
        queue_successor(uow, run, attempt + 1, timedelta(seconds=delay_s))


def queue_successor(uow: UnitOfWork, run: RunState, attempt: int, delay: timedelta) -> None:
    stop_tree(uow, run, PARENT_REPLACED)
    first, holds, now = first_attempt(uow, run), _holds_to_await(uow, run), uow.tick()
    # A run that was ended while it waited passes its wait on.
    backoff_until = max(now + delay, run.available_at or now)
    retry, limits = run.retry or NO_RETRY, run.limits
    successor = RunState(
        id=str(uuid5(UUID(run.id), now.isoformat())),  # a rule cannot draw a random one
        agent_id=run.agent_id,
        agent_name=run.agent_name,
        kind=run.kind,
        status=RunStatus.QUEUED,
        origin=run.origin,
        source=run.source,
        session_id=run.session_id,
        started_at=now,
        last_seen_at=now,
        name=run.name,
        metadata=run.metadata,
        customer=run.customer,
        lineage=run.lineage and replace(run.lineage, resume_run_id=None),
        parent_run_id=run.parent_run_id,
        root_run_id=run.root_run_id,
        budget=run.budget and Budget(limit=run.budget.limit),
        limits=replace(limits, queued_at=limits.queued_at and now),
        attempt=attempt,
        available_at=max([backoff_until, *(hold.expires_at for hold in holds)]),
        retry=replace(
            retry,
            first_id=first.id,
            first_started_at=first.started_at,
            previous_id=run.id,
            backoff_until=backoff_until,
            awaited_holds=len(holds),
        ),
    )
    run.retry = replace(retry, next_id=successor.id)
    first.retry = replace(first.retry or NO_RETRY, last_id=successor.id)
    for hold in holds:
        hold.awaited_by = successor.id
    _copy_input(uow, run, successor)
    uow.save(successor)
    uow.count(successor, +1)
    record_transition(uow, successor, "run.created")


def _holds_to_await(uow: UnitOfWork, run: RunState) -> list[HoldState]:
    """Returns the holds that a run's tree left open, if they count against its successor."""
    is_limited = uow.workspace.prepaid or (run.lineage and run.lineage.payer_ids)
    if not (uow.workspace.held and (is_limited or has_allowance(uow, run))):
        return []
    stored = uow.get(DescendantsWithHolds, run.id)
    changed = uow.in_use(RunState, lambda each: bool(each.holding) and run.id in each.ancestor_ids)
    holder_ids = {run.id, *(stored.ids if stored else ()), *(each.id for each in changed)}
    for run_id in holder_ids:
        uow.prefetch(OPEN_HOLDS, run_id)
    holds = uow.find(OPEN_HOLDS, run.id, lambda hold: hold.run_id in holder_ids)
    open_holds = (hold for hold in holds if hold.closed_at is None and hold.expires_at > uow.now)
    return [hold for hold in open_holds if hold.credits]


def _copy_input(uow: UnitOfWork, run: RunState, successor: RunState) -> None:
    if uow.is_stored(run):
        uow.save(CopiedInput(run_id=successor.id, source_id=run.id))
        return
    # This batch created the run, so its input is not in the database yet.
    for payload in uow.in_use(Payload, lambda each: each.identity == (run.id, "input")):
        uow.save(replace(payload, run_id=successor.id))
    for copy in uow.in_use(CopiedInput, lambda each: each.run_id == run.id):
        uow.save(replace(copy, run_id=successor.id))
