"""Queries for ledger entries."""

from datetime import UTC, datetime

from runtally.contract import limits
from runtally.contract.credits import EntryKind, LedgerEntry, LedgerQuery, Pricing
from runtally.engine.postgres.database import Session, decode, decode_list
from runtally.engine.postgres.statements import statement

MAX_SEQ = 2**63 - 1
# Unindexed filters scan at most this many entries per request.
SCAN_LIMIT = 20_000


async def read_entry(session: Session, workspace_id: str, seq: int) -> LedgerEntry:
    document = await session.value("read_ledger_entry", workspace_id=workspace_id, seq=seq)
    return decode(LedgerEntry, document)


async def find_entries(
    session: Session, workspace_id: str, query: LedgerQuery, before_seq: int, limit: int
) -> tuple[list[LedgerEntry], int | None]:
    """Finds matching entries before a `seq`, newest first.

    Also returns the `seq` to resume from if the scan limit or the page's size limit was reached.
    """
    if query.run_id is not None:
        scan = "scan_ledger_of_run"
    elif query.customer is not None:
        scan = "scan_ledger_of_customer"
    elif query.kind in (EntryKind.GRANT, EntryKind.REFUND):
        scan = "scan_ledger_of_kind"
    else:
        scan = "scan_ledger"
    after_seq = query.after_ledger_seq or 0
    found, scanned_to = await session.row(
        statement("page_of_ledger", scan=scan),
        workspace_id=workspace_id,
        run_id=query.run_id,
        customer=query.customer,
        after_seq=after_seq,
        kind=query.kind,
        kinds=[query.kind] if query.kind else list(EntryKind),
        since=query.from_ or datetime.min.replace(tzinfo=UTC),
        until=query.to or datetime.max.replace(tzinfo=UTC),
        before_seq=before_seq,
        scan_limit=SCAN_LIMIT,
        limit=limit,
        max_bytes=limits.PAGE_BYTES,
    )
    entries = decode_list(LedgerEntry, found)
    for entry in entries:
        if entry.kind is EntryKind.CHARGE and entry.pricing is None:  # from an older release
            entry.pricing = Pricing.REPORTED
    return entries, scanned_to if scanned_to and scanned_to > after_seq else None


async def has_run(session: Session, workspace_id: str, run_id: str) -> bool:
    return bool(await session.rows("has_run", workspace_id=workspace_id, run_id=run_id))
