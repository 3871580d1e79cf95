"""Queries that count and rank live runs, and read one run's milestones."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from runtally.contract.events import Event
from runtally.contract.runs import LIVE_STATUSES, RunStatus
from runtally.engine.postgres.database import Session, decode, decode_list
from runtally.engine.postgres.statements import statement
from runtally.models.records import HIGHEST_ID, LOWEST_ID
from runtally.models.runs import RunState

# The most runs read for each kind and status, and the most events read for one run.
MAX_RANKED_RUNS = 100_000
MAX_SCANNED_EVENTS = 20_000


async def read_clock(session: Session) -> datetime:
    now: datetime = await session.value("read_clock")
    return now


async def count_live_runs(
    session: Session, workspace_id: str, agent_id: str | None
) -> dict[RunStatus, int]:
    counts = await session.value(
        "count_live_runs", workspace_id=workspace_id, statuses=LIVE_STATUSES, **_agents(agent_id)
    )
    return dict.fromkeys(LIVE_STATUSES, 0) | decode(dict[RunStatus, int], counts)


async def rank_live_runs(
    session: Session,
    workspace_id: str,
    agent_id: str | None,
    rank: str,
    statuses: Sequence[RunStatus],
    limit: int,
    **values: Any,
) -> tuple[int, list[RunState]]:
    """Returns how many runs the expression `rank` selects, and the top ones."""
    count, runs = await session.row(
        statement("rank_live_runs", rank=rank),
        workspace_id=workspace_id,
        statuses=statuses,
        scan_limit=MAX_RANKED_RUNS,
        limit=limit,
        **_agents(agent_id),
        **values,
    )
    return count, decode_list(RunState, runs)


async def read_milestones(
    session: Session, workspace_id: str, run_id: str, types: Sequence[str], limit: int
) -> list[Event]:
    events = await session.value(
        "run_milestones",
        workspace_id=workspace_id,
        run_id=run_id,
        types=types,
        scan_limit=MAX_SCANNED_EVENTS,
        limit=limit,
    )
    return decode_list(Event, events)


def _agents(agent_id: str | None) -> dict[str, str]:
    return {"lowest_agent_id": agent_id or LOWEST_ID, "highest_agent_id": agent_id or HIGHEST_ID}
