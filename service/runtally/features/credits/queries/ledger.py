"""Queries for ledger entries."""

from datetime import UTC, datetime

from runtally.contract import limits
from runtally.contract.credits import EntryKind, LedgerEntry, LedgerQuery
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
    elif query.kind in (EntryKind.GRANT, EntryKind.REFUND):
        scan = "scan_ledger_of_kind"
    else:
        scan = "scan_ledger"
    found, scanned_to = await session.row(
        statement("page_of_ledger", scan=scan),
        workspace_id=workspace_id,
        run_id=query.run_id,
        kind=query.kind,
        kinds=[query.kind] if query.kind else list(EntryKind),
        since=query.from_ or datetime.min.replace(tzinfo=UTC),
        until=query.to or datetime.max.replace(tzinfo=UTC),
        before_seq=before_seq,
        scan_limit=SCAN_LIMIT,
        limit=limit,
        max_bytes=limits.PAGE_BYTES,
    )
    return decode_list(LedgerEntry, found), scanned_to


async def has_run(session: Session, workspace_id: str, run_id: str) -> bool:
    return bool(await session.rows("has_run", workspace_id=workspace_id, run_id=run_id))
