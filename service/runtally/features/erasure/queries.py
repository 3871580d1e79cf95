"""Queries that find the runs of an erasure, and remove their texts from the other tables."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from runtally.engine.postgres.database import Session
from runtally.engine.postgres.statements import statement
from runtally.features.erasure.rules import Erasure
from runtally.features.runs.keyset import TOP
from runtally.models.erasure import ERASED_TEXT

# Each statement changes at most a limit of rows, and is repeated until it finds none.
RUN_TEXTS = {
    "erase_payloads": 200,
    "erase_steps": 2_000,
    "erase_pending_spans": 2_000,
    "erase_refund_reasons": 2_000,
    "erase_stop_reasons": 2_000,
    "erase_result_texts": 20,
    "erase_grade_messages": 200,
    "erase_broke_off_reasons": 2_000,
    "erase_cut_short_reasons": 2_000,
}
CUSTOMER_TEXTS = {
    "erase_pending_spans": 2_000,
    "erase_grant_notes": 2_000,
    "erase_key_names": 2_000,
}


class CoveredRun(NamedTuple):
    """`is_erased` says that its row is, and `is_done` that it has `erased_at`.

    `entries` counts the ledger entries that erasing its metadata would move, up to a limit.
    """

    id: str
    parent_run_id: str | None
    started_at: datetime
    is_erased: bool
    is_done: bool
    entries: int


async def pending_erasures(session: Session, per_workspace: int) -> list[Erasure]:
    """Returns each workspace's oldest."""
    rows = await session.rows("pending_erasures", per_workspace=per_workspace)
    return [Erasure(*row) for row in rows]


async def runs_of_customer(
    session: Session, erasure: Erasure, after: CoveredRun | None, limit: int
) -> list[CoveredRun]:
    """Newest first, so that live runs are soon ended."""
    start = after or TOP
    return await _covered(
        session, "customer_runs_to_erase", erasure, at=start.started_at, id=start.id, limit=limit
    )


async def attempts_of_run(session: Session, erasure: Erasure) -> list[CoveredRun]:
    return await _covered(session, "attempts_to_erase", erasure)


async def children_of_runs(
    session: Session,
    erasure: Erasure,
    parent_ids: Sequence[str],
    after: CoveredRun | None,
    limit: int,
) -> list[CoveredRun]:
    """Lists them parent by parent, in the order of `parent_ids`."""
    if after is not None and after.parent_run_id is not None:
        parent_ids = parent_ids[parent_ids.index(after.parent_run_id) :]
    start = after or TOP
    return await _covered(
        session,
        "children_to_erase",
        erasure,
        parent_ids=parent_ids,
        at=start.started_at,
        id=start.id,
        limit=limit,
    )


async def erase_texts(
    session: Session, name: str, erasure: Erasure, run_ids: Sequence[str], limit: int
) -> bool:
    """Runs one of the statements above. Returns whether it found nothing left to erase."""
    values = {"run_ids": run_ids, "limit": limit, "erased_text": ERASED_TEXT}
    return not await session.value(name, **erasure._asdict(), **values)


async def _covered(
    session: Session, runs: str, erasure: Erasure, **values: object
) -> list[CoveredRun]:
    rows = await session.rows(statement("covered_runs", runs=runs), **erasure._asdict(), **values)
    return [CoveredRun(*row) for row in rows]
