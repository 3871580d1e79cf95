"""Expires the events and private history of runs that are past their retention period."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec.structs import replace

from runtally.engine.unit_of_work import UnitOfWork
from runtally.models.customers import CustomerState
from runtally.models.retention import EventSpan, ExpiredEventKinds, ExpiredPayloads, ExpiredTexts
from runtally.models.runs import RunState


def expire(uow: UnitOfWork, run_ids: Sequence[str]) -> None:
    """Rereads the policy under the lock, so that a policy that was just removed deletes nothing."""
    workspace = uow.workspace
    # This commit's own events are not stored yet, so no span includes them.
    just_emitted = {event.run_id for event in uow.events}
    for run in uow.get_all(RunState, run_ids):
        events_since = run.events_left_since if run.events_expired_at else run.ended_at
        if _is_past(uow, events_since, workspace.events_days):
            _expire_events(uow, run, run.id in just_emitted)
        history_since = None if run.private_history_expired_at else run.ended_at
        if _is_past(uow, history_since, workspace.private_history_days):
            _expire_private_history(uow, run)


def note_steps_erased(uow: UnitOfWork, run_ids: Sequence[str]) -> None:
    for run in uow.get_all(RunState, run_ids):
        run.has_step_texts = None


def _is_past(uow: UnitOfWork, since: datetime | None, days: int | None) -> bool:
    return since is not None and days is not None and since <= uow.now - timedelta(days=days)


def _expire_events(uow: UnitOfWork, run: RunState, just_emitted: bool) -> None:
    span = uow.get(EventSpan, run.id)
    if span is None:
        return
    workspace = uow.workspace
    workspace.events_expired_through = max((workspace.events_expired_through, *span.seqs))
    if run.customer is not None and (customer := uow.get(CustomerState, run.customer)):
        customer.events_expired_through = max((customer.events_expired_through, *span.seqs))
    if span.whole:
        run.events_left_since = uow.now if just_emitted else None
    else:  # the rest is due at once
        run.events_left_since = run.events_left_since or run.ended_at
    run.events_expired_at = run.events_expired_at or uow.now
    uow.save(span)
    uow.save(ExpiredEventKinds(run_id=run.id, seqs=span.seqs))


def _expire_private_history(uow: UnitOfWork, run: RunState) -> None:
    run.private_history_expired_at = uow.now
    if run.pause is not None:
        run.pause = replace(run.pause, question=replace(run.pause.question, text=""))
    uow.save(ExpiredPayloads(run_id=run.id))
    if run.tests is not None and run.tests.total:
        uow.save(ExpiredTexts(run_id=run.id))
