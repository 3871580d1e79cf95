"""The tool that finds runs, with the filters of GET /v1/runs."""

from typing import Annotated

from msgspec.structs import asdict

from runtally.contract.base import Identifier, Note, Page
from runtally.contract.codec.requests import convert_request
from runtally.contract.run_queries import Order, RunsQuery
from runtally.contract.runs import InputStatus, Origin, Run, RunStatus, Source
from runtally.engine.service import Caller
from runtally.features.runs import service as runs
from runtally.mcp.schemas import schema_of
from runtally.mcp.tool import Effect, tool
from runtally.mcp.tools.arguments import (
    CommaSeparated,
    Customer,
    DateOrTime,
    Kind,
    PaginationArguments,
    as_list,
    date_to_midnight,
    describe,
)
from runtally.mcp.tools.runs import list_page
from runtally.mcp.truncation import ToolResult

Pairs = Annotated[list[Note] | Note | None, describe("KEY:VALUE, or a list that must all match.")]
Bound = Annotated[DateOrTime | None, describe("A date or RFC 3339 time, in UTC. Exclusive.")]


class SearchArguments(PaginationArguments, kw_only=True):
    agent: Annotated[Identifier | None, describe("The agent's name or UUID.")] = None
    status: Annotated[
        list[CommaSeparated] | CommaSeparated | None, describe(f"Any of {', '.join(RunStatus)}.")
    ] = None
    kind: Kind = None
    customer: Customer = None
    name: Annotated[Note | None, describe("The run's exact name.")] = None
    origin: Annotated[Origin | None, describe("What triggered the run.")] = None
    source: Annotated[Source | None, describe("Where it was sent from.")] = None
    session_id: Annotated[Identifier | None, describe("The conversation.")] = None
    parent_run_id: Annotated[Identifier | None, describe("Only this run's children.")] = None
    has_parent: Annotated[bool | None, describe("Whether another run started it.")] = None
    input_status: Annotated[InputStatus | None, describe("pending finds open questions.")] = None
    cause: Annotated[Identifier | None, describe("Why it ended, such as heartbeat_lost.")] = None
    worker: Annotated[Identifier | None, describe("The worker that it was assigned to.")] = None
    key: Annotated[Identifier | None, describe("A test run's build id.")] = None
    branch: Annotated[Identifier | None, describe("A test run's branch.")] = None
    commit: Annotated[Identifier | None, describe("A test run's commit.")] = None
    has_failures: Annotated[bool | None, describe("Whether a test run has failing tests.")] = None
    started_after: Bound = None
    started_before: Bound = None
    metadata: Pairs = None
    annotation: Pairs = None
    order: Annotated[Order, describe("Which runs come first, by start time.")] = Order.NEWEST


@tool("search_runs", Effect.READ_ONLY, schema_of(Page[Run]), for_customers=True)
async def search_runs(caller: Caller, arguments: SearchArguments) -> ToolResult:
    """Find the agent runs and test runs that match every filter given.

    Use it for questions such as which runs failed yesterday, or have some annotation. A page may be
    empty and still have a next_cursor to follow. To count runs, use get_stats.
    """
    parent = arguments.parent_run_id
    values = asdict(arguments) | {
        "status": as_list(arguments.status),
        "parent_run_id": parent and await runs.resolve_run_id(caller, parent),
        "started_after": date_to_midnight(arguments.started_after),
        "started_before": date_to_midnight(arguments.started_before),
        "metadata": _as_pairs(arguments.metadata),
        "annotation": _as_pairs(arguments.annotation),
    }
    query = convert_request(values, RunsQuery, dirty=False)
    return await list_page(caller, query, arguments.page_chars)


def _as_pairs(pairs: list[str] | str | None) -> list[str]:
    """A string is one pair, since a value may contain commas."""
    return [pairs] if isinstance(pairs, str) else pairs or []
