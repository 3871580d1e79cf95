"""Posts ledger entries. A balance changes in no other way."""

from datetime import datetime

from runtally.contract.credits import EntryKind, GrantCredits, LedgerEntry
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.customers.rules import register_customer
from runtally.models.credits import LedgerRange, UsageRollup
from runtally.models.runs import RunState

# How many entries one commit adds to usage_totals. Most commits add none, and so cost no more.
MIN_SUMMED_ENTRIES = 1_000
MAX_SUMMED_ENTRIES = 5_000


def post_entry(
    uow: UnitOfWork,
    kind: EntryKind,
    credits: int,
    run: RunState | None = None,
    occurred_at: datetime | None = None,
) -> LedgerEntry:
    """Appends a ledger entry and updates the balance. The caller fills in the entry's details."""
    workspace = uow.workspace
    match kind:
        case EntryKind.GRANT:
            workspace.granted += credits
        case EntryKind.CHARGE:
            workspace.charged += credits
        case EntryKind.REFUND:
            workspace.refunded += credits
    workspace.balance = workspace.granted - workspace.charged + workspace.refunded
    workspace.last_ledger_seq += 1
    entry = LedgerEntry(
        seq=workspace.last_ledger_seq,
        kind=kind,
        credits=credits,
        at=uow.now,
        occurred_at=occurred_at or uow.now,
        balance_after=workspace.balance,
        run_id=run.id if run else None,
        agent_id=run.agent_id if run else None,
        customer=run.customer if run else None,
    )
    uow.ledger.append(entry)
    if run is not None:
        uow.save(UsageRollup(run_id=run.id, metadata=run.metadata))
    if workspace.last_ledger_seq - workspace.usage_summed_through > MIN_SUMMED_ENTRIES:
        _sum_ledger_tail(uow)
    return entry


def _sum_ledger_tail(uow: UnitOfWork) -> None:
    """Adds stored entries to usage_totals and advances its watermark, at most once in a commit."""
    workspace = uow.workspace
    # The statement that sums them cannot see the entries that it inserts itself.
    last_stored_seq = uow.last_stored_ledger_seq
    after_seq = workspace.usage_summed_through
    if last_stored_seq - after_seq < MIN_SUMMED_ENTRIES or uow.in_use(LedgerRange, lambda _: True):
        return
    workspace.usage_summed_through = min(last_stored_seq, after_seq + MAX_SUMMED_ENTRIES)
    uow.save(LedgerRange(after_seq=after_seq, through_seq=workspace.usage_summed_through))


def grant(uow: UnitOfWork, body: GrantCredits) -> str:
    entry = post_entry(uow, EntryKind.GRANT, body.credits)
    entry.id, entry.note, entry.customer = body.id, body.note, body.customer
    if body.customer is not None:
        customer = register_customer(uow, body.customer)
        customer.topup_balance += body.credits
        if customer.is_being_erased:
            entry.note = None
    uow.emit("credits.granted").customer = body.customer
    return str(entry.seq)
