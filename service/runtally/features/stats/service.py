"""Sums up the runs that started in a period, by group. Items are sorted by group, nulls last."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

import msgspec

from runtally.contract import limits
from runtally.contract.errors import TooLarge
from runtally.contract.stats import Stats, StatsQuery
from runtally.engine.admission.arrival_queue import Traffic
from runtally.engine.postgres.database import Session
from runtally.engine.rendering import render_report
from runtally.engine.service import Caller
from runtally.features.credits.usage_reports import resolve_range
from runtally.features.stats import queries
from runtally.features.stats.queries import Selection
from runtally.features.workspaces.agents import require_agent

T = TypeVar("T")


async def encoded_stats(caller: Caller, query: StatsQuery) -> bytes:
    """Returns `Stats` as JSON, without decoding its items."""
    async with _stats(caller, query) as document:
        return document


async def rendered_stats(caller: Caller, query: StatsQuery, render: Callable[[Stats], T]) -> T:
    """Returns `render(stats)`. It may run in a child process, so it must be picklable."""
    async with _stats(caller, query) as document:
        return await render_report(caller, document, Stats, render)


@asynccontextmanager
async def _stats(caller: Caller, query: StatsQuery) -> AsyncIterator[bytes]:
    """Yields the JSON while it holds a slot, which also limits how many are in memory."""
    async with caller.admission.long_query(Traffic.REPORT):
        yield await _read_stats(caller, query)


async def _read_stats(caller: Caller, query: StatsQuery) -> bytes:
    groups = tuple(dict.fromkeys(query.group_by))
    async with caller.database.snapshot() as session:
        selection = await _select(session, caller, query)
        if await queries.is_too_large(session, selection, limits.STATS_RUNS):
            raise TooLarge(
                f"These stats would read over {limits.STATS_RUNS:,} runs. "
                "Request a shorter period, or one agent."
            )
        items = await queries.sum_runs(session, selection, groups, limits.STATS_GROUPS)
    if items is None:
        raise TooLarge(
            f"These stats have over {limits.STATS_GROUPS:,} groups. "
            "Group by fewer fields, or request a shorter period."
        )
    stats = {"items": msgspec.Raw(items), "from": selection.since, "to": selection.until}
    return msgspec.json.encode(stats)


async def _select(session: Session, caller: Caller, query: StatsQuery) -> Selection:
    since, until = await resolve_range(session, caller.workspace_id, query)
    return Selection(
        caller.workspace_id,
        since,
        until,
        kind=query.kind,
        agent_id=query.agent and await require_agent(session, caller, query.agent),
        customer=query.customer,
    )
