"""Grants credits, and lists the ledger."""

from collections.abc import AsyncIterator

from msgspec.structs import replace

from runtally.contract.base import Page
from runtally.contract.codec.cursors import read_cursor, write_cursor
from runtally.contract.credits import GrantCredits, LedgerEntry, LedgerQuery
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command, Outcome
from runtally.engine.idempotency import idempotent_by
from runtally.engine.service import Caller
from runtally.features.common import no_such_run
from runtally.features.credits.queries import ledger as queries
from runtally.features.credits.queries.usage import read_ledger_size
from runtally.features.credits.rules import ledger
from runtally.features.credits.rules.seq_ranges import seq_range
from runtally.features.customers.service import CUSTOMERS

EXPORT_PAGE_SIZE = 1_000


async def grant_credits(caller: Caller, body: GrantCredits) -> Outcome[LedgerEntry]:
    idempotency_keys = idempotent_by(f"grant:{body.id}", body, "This grant's `id`")
    command = Command(
        lambda uow: ledger.grant(uow, body),
        lambda _, seq: int(seq),
        idempotency_keys,
        new_feature=CUSTOMERS if body.customer else None,
    )
    outcome = await caller.submit(command, "grant", body, scope=Scope.ADMIN)
    async with caller.database.reading() as session:
        entry = await queries.read_entry(session, caller.workspace_id, outcome.value)
    return Outcome(entry, outcome.fresh)


async def list_ledger(caller: Caller, query: LedgerQuery) -> Page[LedgerEntry]:
    run_id = query.run_id and query.run_id.lower()
    cursor_scope = _cursor_scope(caller, run_id, query)
    before_seq = (
        queries.MAX_SEQ if query.cursor is None else read_cursor(query.cursor, int, *cursor_scope)
    )
    async with caller.database.reading() as session:
        if query.after_ledger_seq is not None or query.through_ledger_seq is not None:
            size = await read_ledger_size(session, caller.workspace_id)
            before_seq = min(before_seq, seq_range(query, size.entries).through_seq + 1)
        found, scanned_to = await queries.find_entries(
            session, caller.workspace_id, query, before_seq, query.limit + 1
        )
        if (
            run_id is not None
            and not found
            and not await queries.has_run(session, caller.workspace_id, run_id)
        ):
            raise no_such_run(run_id)
    entries = found[: query.limit]
    resume_at = entries[-1].seq if len(found) > query.limit else scanned_to
    return Page(
        items=entries,
        next_cursor=None if resume_at is None else write_cursor(resume_at, *cursor_scope),
    )


def _cursor_scope(caller: Caller, run_id: str | None, query: LedgerQuery) -> tuple[object, ...]:
    scope = "ledger", caller.workspace_id, run_id, query.kind, query.from_, query.to
    # The first release lacks these filters. Leaving them out when unused lets it share cursors.
    newer = query.customer, query.after_ledger_seq, query.through_ledger_seq
    return scope if newer == (None, None, None) else (*scope, *newer)


async def paginate_ledger(caller: Caller, query: LedgerQuery) -> AsyncIterator[list[LedgerEntry]]:
    """Yields every page of the ledger.

    The pages are consistent without a transaction, because entries are immutable and new ones get a
    higher `seq`.
    """
    query = replace(query, limit=EXPORT_PAGE_SIZE)
    while True:
        page = await list_ledger(caller, query)
        yield page.items
        if page.next_cursor is None:
            return
        query.cursor = page.next_cursor
