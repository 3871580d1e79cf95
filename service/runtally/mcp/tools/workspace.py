"""Tools for the workspace, its agents and its spending."""

from functools import partial
from typing import Annotated, Any

from msgspec.structs import asdict, replace

from runtally.contract.base import Identifier, Page, PageQuery, Reply, Request
from runtally.contract.codec.requests import convert_request
from runtally.contract.credits import USAGE_SUMS, UsageQuery, UsageReport
from runtally.contract.workspaces import Agent, Scope, Workspace
from runtally.engine.service import Caller
from runtally.features.credits import usage_reports
from runtally.features.workspaces import agents
from runtally.features.workspaces import service as workspaces
from runtally.mcp.schemas import schema_of
from runtally.mcp.tool import Effect, tool
from runtally.mcp.tools.arguments import (
    AgentName,
    CommaSeparated,
    Customer,
    PaginationArguments,
    PeriodArguments,
    as_list,
    describe,
)
from runtally.mcp.truncation import NOTE_CHARS, REPLY_CHARS, ToolResult, count_fitting, json_chars
from runtally.render.text import one_line

OTHER = "(other)"


class UsageArguments(PeriodArguments, kw_only=True):
    group_by: Annotated[
        list[CommaSeparated] | CommaSeparated | None,
        describe(
            "Any of role, agent, model, day, customer and metadata.KEY. Omit it for one total."
        ),
    ] = None
    agent: Annotated[Identifier | None, describe("Only this agent's spend.")] = None
    customer: Customer = None


class DeleteAgentArguments(Request, kw_only=True):
    agent_name: AgentName


class ArchivedAgent(Reply, kw_only=True):
    id: str
    agent_name: str


class ConnectionInfo(Workspace, kw_only=True):
    scope: Scope
    dashboard_url: str


@tool("connect", Effect.READ_ONLY, schema_of(ConnectionInfo))
async def connect(caller: Caller, arguments: Request) -> ToolResult:
    """Check the connection, and get the workspace's id, plan and balance, and the key's scope.

    Use it when another tool fails to authenticate, or to learn whether you may write. No other
    tool needs it to be called first.
    """
    workspace = await workspaces.get_workspace(caller)
    connected = ConnectionInfo(
        **asdict(workspace), scope=caller.key.scope, dashboard_url=f"{caller.base_url}/dashboard"
    )
    return ToolResult(
        connected,
        f"Connected to workspace '{one_line(workspace.name)}' ({workspace.id}) "
        f"with a key of scope {connected.scope}.\n"
        f"Plan: {workspace.plan} | Balance: {workspace.balance} credits (micro-USD)\n"
        f"Dashboard: {connected.dashboard_url}",
        hint="GET /v1/workspace in the HTTP API returns all of it.",
    )


@tool("list_agents", Effect.READ_ONLY, schema_of(Page[Agent]))
async def list_agents(caller: Caller, arguments: PaginationArguments) -> ToolResult:
    """List the workspace's agents by name, with their last run, pass rate and audit score.

    Use it to find the name or id that other tools take, or for an overview of all agents.
    """
    query = PageQuery(limit=arguments.limit, cursor=arguments.cursor)
    return ToolResult(await agents.list_agents(caller, query), max_chars=arguments.page_chars)


@tool("delete_agent", Effect.DESTRUCTIVE, schema_of(ArchivedAgent), scope=Scope.ADMIN)
async def delete_agent(caller: Caller, arguments: DeleteAgentArguments) -> ToolResult:
    """Archive an agent, so that it is not listed and does not count against the plan.

    Use it only when the user asks to remove an agent. It needs an admin key. Nothing is erased:
    its runs, charges and audits stay readable, and the next write that names it restores it.
    """
    agent = await agents.get_agent(caller, arguments.agent_name)
    await agents.archive_agent(caller, agent.id)
    return ToolResult(
        ArchivedAgent(id=agent.id, agent_name=agent.name),
        f"Archived agent '{one_line(agent.name)}'. Its runs, charges and audits stay readable, "
        "and the next write that names it restores it.",
    )


@tool("get_usage", Effect.READ_ONLY, schema_of(UsageReport), for_customers=True)
async def get_usage(caller: Caller, arguments: UsageArguments) -> ToolResult:
    """Sum a period's spend: gross, refunded and net credits (micro-USD), tokens and calls.

    Use it for what was spent, and by which agent, model, role or customer. Refunds belong to no
    role or model, and get a row where those are null. unpriced_calls had no known price, and
    count as 0 credits. One run's cost is in get_run_result.
    """
    values = {"group_by": as_list(arguments.group_by), "agent": arguments.agent}
    values["customer"] = arguments.customer
    query = convert_request(values | arguments.period, UsageQuery, dirty=False)
    render = partial(_largest_rows, max_chars=arguments.max_chars or REPLY_CHARS)
    return await usage_reports.rendered_usage_report(caller, query, render)


def _largest_rows(report: UsageReport, max_chars: int) -> ToolResult:
    """Keeps the rows with the most credits and sums the rest into one, so the totals stay right."""
    full_chars = json_chars(report)
    if full_chars <= max_chars or not report.items:
        return ToolResult(report)
    rows: list[dict[str, Any]] = report.items
    ranked = sorted(range(len(rows)), key=lambda index: -abs(rows[index]["credits"]))
    other: dict[str, Any] = dict.fromkeys(rows[0], OTHER)
    available_chars = max_chars - NOTE_CHARS - json_chars(other)
    kept = count_fitting((rows[index] for index in ranked), available_chars)
    other |= {name: sum(rows[index][name] for index in ranked[kept:]) for name in USAGE_SUMS}
    change = (
        f"items has the {kept:,} rows with the most credits, and then the sums of the other "
        f"{len(rows) - kept:,} in one row labelled {OTHER}."
    )
    return ToolResult(
        replace(report, items=[*(rows[index] for index in sorted(ranked[:kept])), other]),
        hint="Or group by fewer fields, or name an agent or a shorter period.",
        omitted={"items": change},
        full_chars=full_chars,
    )
