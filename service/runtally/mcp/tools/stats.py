"""The tool that sums up runs."""

from functools import partial
from typing import Annotated

from msgspec.structs import replace

from runtally.contract.base import Identifier
from runtally.contract.codec.requests import convert_request
from runtally.contract.stats import Stats, StatsGroup, StatsQuery
from runtally.engine.service import Caller
from runtally.features.stats.service import rendered_stats
from runtally.mcp.schemas import schema_of
from runtally.mcp.tool import Effect, tool
from runtally.mcp.tools.arguments import (
    CommaSeparated,
    Customer,
    Kind,
    PeriodArguments,
    as_list,
    describe,
)
from runtally.mcp.truncation import NOTE_CHARS, REPLY_CHARS, ToolResult, count_fitting, json_chars


class StatsArguments(PeriodArguments, kw_only=True):
    group_by: Annotated[
        list[CommaSeparated] | CommaSeparated | None,
        describe(f"Any of {', '.join(StatsGroup)}. Omit it for one total."),
    ] = None
    agent: Annotated[Identifier | None, describe("Only this agent's runs.")] = None
    kind: Kind = None
    customer: Customer = None


@tool("get_stats", Effect.READ_ONLY, schema_of(Stats))
async def get_stats(caller: Caller, arguments: StatsArguments) -> ToolResult:
    """Sum up the runs that started in a period: counts, error rate, durations, queue wait and cost.

    Use it for how often and why runs fail, or how slow they are, instead of paging through them.
    error_rate is errors over ended runs, from 0 to 1. Each attempt counts as a run. credits is the
    charge after refunds, in micro-USD.
    """
    filters = {"agent": arguments.agent, "kind": arguments.kind, "customer": arguments.customer}
    values = {"group_by": as_list(arguments.group_by), **filters, **arguments.period}
    query = convert_request(values, StatsQuery, dirty=False)
    render = partial(_largest_groups, max_chars=arguments.max_chars or REPLY_CHARS)
    return await rendered_stats(caller, query, render)


def _largest_groups(stats: Stats, max_chars: int) -> ToolResult:
    """Keeps the groups with the most runs. The rest get no row, as percentiles do not add up."""
    full_chars, items = json_chars(stats), stats.items
    if full_chars <= max_chars:
        return ToolResult(stats)
    ranked = sorted(range(len(items)), key=lambda index: -items[index].runs)
    kept = count_fitting((items[index] for index in ranked), max_chars - NOTE_CHARS)
    change = (
        f"items has the {kept:,} groups with the most runs. The other {len(items) - kept:,} "
        f"groups have {sum(items[index].runs for index in ranked[kept:]):,} runs."
    )
    return ToolResult(
        replace(stats, items=[items[index] for index in sorted(ranked[:kept])]),
        hint="Or group by fewer fields, or name an agent or a shorter period.",
        omitted={"items": change},
        full_chars=full_chars,
    )
