"""Erases one run's row. Its texts in other tables are hidden from then on, and removed later."""

from runtally.contract.runs import RunKind
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.runs.rules.stopping import ERASED, stop_run
from runtally.models.credits import UsageRollup
from runtally.models.erasure import ERASED_TEXT, ErasedMetadata, suite_pseudonym
from runtally.models.runs import RunState


def erase_row(uow: UnitOfWork, run: RunState) -> None:
    """Removes what a run was created with, and ends it. The unit of work drops its other texts."""
    if run.erasure_requested_at is not None:
        return
    run.erasure_requested_at = uow.now
    run.private_history_expired_at = run.private_history_expired_at or uow.now
    run.has_step_texts = None  # so that retention leaves the steps to the erasure
    run.session_id = run.id
    if run.kind is RunKind.TEST:  # its results lose their names, so it is no longer history
        run.name = run.name and suite_pseudonym(run.name)
        run.voided_at, run.void_reason = run.voided_at or uow.now, ERASED_TEXT
    else:
        run.name = None
    if run.metadata and run.gross is not None:
        stored_seq = uow.last_stored_ledger_seq
        uow.save(ErasedMetadata(run_id=run.id, metadata=run.metadata, through_seq=stored_seq))
        for rollup in uow.in_use(UsageRollup, lambda each: each.run_id == run.id):
            rollup.metadata = None
    run.metadata = run.metadata and None
    stop_run(uow, run, ERASED, force=True)


def erase_new_run(uow: UnitOfWork, run: RunState) -> None:
    """For a run that an erasure covers from the start. It exists so that it can be charged."""
    erase_row(uow, run)
    run.erased_at = uow.now
