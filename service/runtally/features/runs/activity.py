"""Summaries for the dashboard and MCP: a workspace's live runs, and one run's milestones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from runtally.contract.events import Event
from runtally.contract.runs import LIVE_STATUSES, Run, RunStatus
from runtally.engine.service import Caller
from runtally.features.runs.queries import activity as queries
from runtally.features.runs.queries.runs import cut_short_runs
from runtally.features.workspaces.agents import require_agent
from runtally.models.run_views import run_view
from runtally.render.runs import LONG_TOOL_S, SILENT_S


@dataclass(frozen=True)
class Ranking:
    """The top `runs`, out of `count` that qualify."""

    count: int
    runs: list[Run]


@dataclass(frozen=True)
class Activity:
    """`stuck` and `waiting` start with the longest. If `partial`, not every run was read."""

    counts: dict[RunStatus, int]
    stuck: Ranking
    waiting: Ranking
    costly: Ranking
    partial: bool


async def summarize_live_runs(
    caller: Caller, agent: str | None, now: datetime, limit: int
) -> Activity:
    workspace_id = caller.workspace_id
    async with caller.database.snapshot() as session:
        agent_id = await require_agent(session, caller, agent) if agent else None

        async def ranked(rank: str, statuses: Sequence[RunStatus], **values: Any) -> Ranking:
            count, runs = await queries.rank_live_runs(
                session, workspace_id, agent_id, rank, statuses, limit, **values
            )
            return Ranking(count, [run_view(run, workspace_id, None) for run in runs])

        all_counts = await queries.count_live_runs(session, workspace_id, None)
        thresholds = {"now": now, "silent_s": SILENT_S, "long_tool_s": LONG_TOOL_S}
        return Activity(
            counts=await queries.count_live_runs(session, workspace_id, agent_id)
            if agent_id
            else all_counts,
            stuck=await ranked("rank_stuck", [RunStatus.RUNNING], **thresholds),
            waiting=await ranked("rank_waiting", [RunStatus.AWAITING_INPUT]),
            costly=await ranked("rank_costly", LIVE_STATUSES),
            partial=max(all_counts.values()) > queries.MAX_RANKED_RUNS,
        )


async def list_milestones(
    caller: Caller, run_id: str, types: Sequence[str], limit: int
) -> list[Event]:
    """Returns a run's newest events of the given types, oldest first."""
    async with caller.database.reading() as session:
        return await queries.read_milestones(session, caller.workspace_id, run_id, types, limit)


async def find_cut_short(caller: Caller, runs: Iterable[Run]) -> set[str]:
    """Returns the ids of the test runs whose runner stopped early, which no field of a run says."""
    if not (run_ids := [run.id for run in runs if run.tests]):
        return set()
    async with caller.database.reading() as session:
        return await cut_short_runs(session, caller.workspace_id, run_ids)


async def current_time(caller: Caller) -> datetime:
    """Reads the database's clock, which sets the timestamps and deadlines of runs."""
    async with caller.database.reading() as session:
        return await queries.read_clock(session)
