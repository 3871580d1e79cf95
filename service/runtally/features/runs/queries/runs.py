"""Queries that read runs by id."""

from collections.abc import Iterable

from msgspec import Raw, Struct

from runtally.contract.workspaces import RetentionPolicy
from runtally.engine.postgres.database import Session, decode
from runtally.models.runs import RunState

# A larger tree is summed in a query of its own, so that it does not delay the reads of other runs.
SMALL_TREE_RUNS = 500


class StoredRun(Struct):
    """`descendant_credits` is None if the run has over `SMALL_TREE_RUNS` descendants."""

    state: RunState
    retention: RetentionPolicy | None
    payloads: dict[str, Raw]
    descendant_credits: int | None


async def read_runs(
    session: Session, workspace_id: str, run_ids: Iterable[str]
) -> dict[str, StoredRun]:
    rows = await session.rows(
        "read_runs", workspace_id=workspace_id, keys=list(run_ids), max_runs=SMALL_TREE_RUNS
    )
    found = (
        StoredRun(
            decode(RunState, run),
            decode_policy(retention),
            decode(dict[str, Raw], payloads) if payloads else {},
            None if credits is None else int(credits),
        )
        for run, retention, payloads, credits in rows
    )
    return {stored.state.id: stored for stored in found}


async def read_descendant_credits(
    session: Session, workspace_id: str, run_id: str, max_runs: int
) -> int | None:
    credits = await session.value(
        "read_descendant_credits", workspace_id=workspace_id, run_id=run_id, max_runs=max_runs
    )
    return None if credits is None else int(credits)


async def ids_starting_with(
    session: Session, workspace_id: str, digits: str, customer: str | None
) -> list[str]:
    """Returns at most two ids, which is enough to detect an ambiguous prefix."""
    rows = await session.rows(
        "run_ids_between",
        workspace_id=workspace_id,
        customer=customer,
        lowest=digits.ljust(32, "0"),
        highest=digits.ljust(32, "f"),
    )
    return [run_id for (run_id,) in rows]


def decode_policy(document: str | None) -> RetentionPolicy | None:
    return decode(RetentionPolicy, document) if document else None


async def cut_short_runs(session: Session, workspace_id: str, run_ids: list[str]) -> set[str]:
    rows = await session.rows("cut_short_runs", workspace_id=workspace_id, run_ids=run_ids)
    return {run_id for (run_id,) in rows}
