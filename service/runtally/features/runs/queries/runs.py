"""Queries that read runs by id."""

from collections.abc import Iterable

from msgspec import Raw, Struct

from runtally.contract.workspaces import RetentionPolicy
from runtally.engine.postgres.database import Session, decode
from runtally.models.runs import RunState


class StoredRun(Struct):
    state: RunState
    retention: RetentionPolicy | None
    payloads: dict[str, Raw]


async def read_runs(
    session: Session, workspace_id: str, run_ids: Iterable[str]
) -> dict[str, StoredRun]:
    rows = await session.rows("read_runs", workspace_id=workspace_id, keys=list(run_ids))
    found = (
        StoredRun(
            decode(RunState, run),
            decode_policy(retention),
            decode(dict[str, Raw], payloads) if payloads else {},
        )
        for run, retention, payloads in rows
    )
    return {stored.state.id: stored for stored in found}


async def ids_starting_with(session: Session, workspace_id: str, digits: str) -> list[str]:
    """Returns at most two ids, which is enough to detect an ambiguous prefix."""
    rows = await session.rows(
        "run_ids_between",
        workspace_id=workspace_id,
        lowest=digits.ljust(32, "0"),
        highest=digits.ljust(32, "f"),
    )
    return [run_id for (run_id,) in rows]


def decode_policy(document: str | None) -> RetentionPolicy | None:
    return decode(RetentionPolicy, document) if document else None
