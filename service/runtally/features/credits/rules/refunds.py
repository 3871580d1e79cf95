"""Refunds a run's credits, on an admin's request or automatically."""

from runtally.contract.credits import EntryKind, LedgerEntry, RefundRun
from runtally.contract.errors import RefundTooLarge
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.common import invalid_transition, require_run
from runtally.features.credits.rules.allowances import give_back
from runtally.features.credits.rules.ledger import post_entry
from runtally.features.customers.rules import customer_of, has_allowance
from runtally.models.credits import RecentRefunds
from runtally.models.runs import RunState


def refund(uow: UnitOfWork, run_id: str, body: RefundRun) -> str:
    run = require_run(uow, run_id)
    if run.ended_at is None:
        raise invalid_transition(run, "only a run that has ended can be refunded.")
    credits = run.net_credits if body.credits is None else body.credits
    if credits > run.net_credits:
        raise RefundTooLarge(
            f"Run {run_id} has {run.net_credits} credits left to refund, not {credits}."
        )
    if credits:
        entry = _post_refund(uow, run, credits, body.reason)
        entry.id = body.id
    return run_id


def refund_automatically(uow: UnitOfWork, run: RunState, cause: str) -> None:
    """Refunds a run that ended with one of `auto_refund_causes`, within the daily limit."""
    workspace = uow.workspace
    credits = run.net_credits
    if not (credits and cause in workspace.auto_refund_causes):
        return
    if not (workspace.prepaid or has_allowance(uow, run)):
        return
    recent = uow.get(RecentRefunds) or RecentRefunds(credits=0)
    if recent.credits + credits > workspace.auto_refund_daily_limit:
        run.refund_withheld_reason = "daily_limit"
        return
    recent.credits += credits
    entry = _post_refund(uow, run, credits, cause)
    entry.automatic = True


def _post_refund(uow: UnitOfWork, run: RunState, credits: int, reason: str) -> LedgerEntry:
    run.refunded = (run.refunded or 0) + credits
    run.refund_reason = reason
    if run.net_credits == 0:
        run.refund_withheld_reason = None
    entry = post_entry(uow, EntryKind.REFUND, credits, run)
    entry.reason = None if run.erasure_requested_at else reason
    if customer := customer_of(uow, run):
        entry.topup_credits = give_back(customer, run, credits)
    uow.emit("run.refunded", run)
    return entry
