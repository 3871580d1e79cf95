"""Starts and completes erasures."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import require_run
from runtally.features.customers.rules import no_such_customer
from runtally.features.results.rules.attempts import runs_of_build
from runtally.features.runs.rules.attempts import last_attempt, stop_attempts
from runtally.features.runs.rules.erasing import erase_row
from runtally.features.runs.rules.stopping import ERASED
from runtally.models.customers import CustomerState
from runtally.models.runs import RunState


class Erasure(NamedTuple):
    """An erasure that is not done yet, of either a customer or a run."""

    workspace_id: str
    requested_at: datetime
    customer: str | None
    run_id: str | None


def request_for_customer(uow: UnitOfWork, customer_id: str) -> str:
    customer = uow.get(CustomerState, customer_id)
    if customer is None:
        raise no_such_customer(customer_id)
    if not customer.is_being_erased:
        customer.erasure_requested_at, customer.erased_at = uow.tick(), None
    return customer_id


def request_for_run(uow: UnitOfWork, run_id: str) -> str:
    run = require_run(uow, run_id)
    if run.erased_at is not None:
        return run_id
    run.erasure_pending = True
    # A build's attempts lose their name together, since that is what links them.
    attempts = [last_attempt(uow, run)]
    if run.build_key is not None:
        attempts = runs_of_build(uow, run.build_key, run.agent_id, run.name)
    for each in run, *attempts:
        erase_row(uow, each)
    stop_attempts(uow, run, ERASED, force=True)
    return run_id


def erase_rows(uow: UnitOfWork, erasure: Erasure, run_ids: Iterable[str]) -> bool:
    """Returns False if another process has completed the erasure, so that it covers no new run."""
    runs = uow.get_all(RunState, run_ids)
    if not _is_pending(uow, erasure):
        return False
    for run in runs:
        erase_row(uow, run)
    return True


def mark_erased(uow: UnitOfWork, erasure: Erasure, run_ids: Iterable[str]) -> bool:
    """Skips a run that an erasure named, whose `erased_at` must come last."""
    runs = uow.get_all(RunState, run_ids)
    if not _is_pending(uow, erasure):
        return False
    for run in runs:
        if run.erasure_requested_at is not None and not run.erasure_pending:
            run.erased_at = run.erased_at or uow.now
    return True


def complete(uow: UnitOfWork, erasure: Erasure) -> None:
    if not _is_pending(uow, erasure):
        return
    if erasure.run_id is not None:
        run = require_run(uow, erasure.run_id)
        run.erased_at, run.erasure_pending = uow.now, None
        uow.emit("run.erased", run)
    elif customer := uow.get(CustomerState, erasure.customer or ""):
        customer.erased_at = uow.now
        uow.emit("customer.erased").customer = customer.id


def _is_pending(uow: UnitOfWork, erasure: Erasure) -> bool:
    if erasure.run_id is not None:
        run = uow.get(RunState, erasure.run_id)
        return run is not None and bool(run.erasure_pending)
    customer = uow.get(CustomerState, erasure.customer or "")
    if customer is None or not customer.is_being_erased:
        return False
    return customer.erasure_requested_at == erasure.requested_at
