"""Queries that find a reaper's work. They take no lock, and skip `busy` workspaces."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from runtally.engine.postgres.database import Session, decode_list
from runtally.models.credits import hold_identity
from runtally.models.liveness import Liveness
from runtally.models.stops import PendingStop

# Ids of runs by workspace.
RunIds = dict[str, list[str]]
# Identities of holds by run.
HoldIds = dict[str, list[str]]


async def runs_due(
    session: Session, liveness: Liveness, busy: Collection[str], limit: int
) -> RunIds:
    return ids_by_workspace(await session.rows("runs_due", **due_parameters(liveness, busy, limit)))


async def runs_due_later(
    session: Session, liveness: Liveness, after: datetime, limit: int
) -> tuple[RunIds, datetime | None]:
    """Returns a page of runs, and the start of the next page if there may be one."""
    rows = await session.rows("runs_due_later", after=after, **due_parameters(liveness, (), limit))
    return ids_by_workspace(rows), rows[-1]["check_at"] if len(rows) >= limit else None


async def holds_due(
    session: Session, liveness: Liveness, busy: Collection[str], limit: int
) -> dict[str, HoldIds]:
    parameters = due_parameters(liveness, busy, limit)
    rows = await session.rows("holds_due", **parameters)
    if liveness.rewound_at is not None:
        rows += await session.rows(
            "holds_due_since_rewind", rewound_at=liveness.rewound_at, **parameters
        )
    due: defaultdict[str, HoldIds] = defaultdict(lambda: defaultdict(list))
    for workspace_id, run_id, hold_id in rows:
        due[workspace_id][run_id].append(hold_identity(run_id, hold_id))
    return due


async def workspaces_with_pending_stops(
    session: Session, liveness: Liveness, busy: Collection[str], limit: int
) -> list[str]:
    rows = await session.rows(
        "workspaces_with_pending_stops", **due_parameters(liveness, busy, limit)
    )
    return [workspace_id for (workspace_id,) in rows]


async def runs_without_reply(session: Session, skipped: Collection[str], limit: int) -> RunIds:
    rows = await session.rows("runs_without_reply", skipped=list(skipped), limit=limit)
    return ids_by_workspace(rows)


async def pending_stops(session: Session, workspace_id: str, limit: int) -> list[PendingStop]:
    document = await session.value("read_pending_stops", workspace_id=workspace_id, limit=limit)
    return decode_list(PendingStop, document)


async def descendants_to_stop(
    session: Session, workspace_id: str, request: PendingStop, by_cancel: bool, limit: int
) -> list[str]:
    rows = await session.rows(
        "descendants_to_stop",
        workspace_id=workspace_id,
        run_id=request.run_id,
        force=request.force,
        by_cancel=by_cancel,
        limit=limit,
    )
    return [run_id for (run_id,) in rows]


def due_parameters(liveness: Liveness, busy: Collection[str], limit: int) -> dict[str, Any]:
    """The arguments of a statement that finds due work in one reaper's partition."""
    partition = liveness.partition
    return {
        "now": liveness.now,
        "partition": partition.index,
        "partitions": partition.count,
        "busy": list(busy),
        "limit": limit,
    }


def ids_by_workspace(rows: Iterable[Any]) -> RunIds:
    run_ids = defaultdict(list)
    for workspace_id, run_id, *_ in rows:
        run_ids[workspace_id].append(run_id)
    return run_ids
