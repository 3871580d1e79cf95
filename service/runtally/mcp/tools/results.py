"""Tools for test runs."""

from datetime import UTC, datetime
from typing import Annotated, Any
from uuid import uuid4

import msgspec
from msgspec import Meta

from runtally.contract import limits
from runtally.contract.base import Identifier, PageSize, Reply, Request
from runtally.contract.commands import RunName
from runtally.contract.errors import InvalidRequest, NotFound
from runtally.contract.results import (
    AppendResults,
    Count,
    CreateTestRun,
    Grade,
    GradeResults,
    MetricList,
    Result,
    ResultsQuery,
    ResultStatus,
    TestRunPage,
    TestRunsQuery,
    TestRunStatus,
)
from runtally.contract.runs import Run, RunKind, Source, TestCounts
from runtally.engine.service import Caller
from runtally.features.results import grading
from runtally.features.results import listing as result_listing
from runtally.features.results import service as result_service
from runtally.features.runs import listing as run_listing
from runtally.features.runs import service as runs
from runtally.features.workspaces import agents
from runtally.mcp.preparse import result_rows
from runtally.mcp.schemas import schema_of
from runtally.mcp.tool import Effect, tool
from runtally.mcp.tools.arguments import DEFAULT_PAGE_ITEMS, RUN_HINT, MaxChars, RunId, describe
from runtally.mcp.truncation import ToolResult, page_chars
from runtally.render.metrics import run_table
from runtally.render.results import graded_text, results_text, synced_text, test_runs_text
from runtally.render.runs import run_text
from runtally.render.text import one_line
from runtally.render.verdicts import table_text

DEFAULT_TEST_RUNS = 10
MAX_PAGE_SIZE = 1_000
MAX_OFFSET = 2**62


class ListTestRunsArguments(Request, kw_only=True):
    """The tool checks the bounds itself, because clients rely on its exact error messages."""

    agent_name: Annotated[
        Identifier | None, describe("Only this agent's runs. Omit it for the whole workspace.")
    ] = None
    status: Annotated[
        Annotated[str, Meta(extra_json_schema={"enum": [s.value for s in TestRunStatus]})] | None,
        describe("Only runs with this status. failed means interrupted, not that tests failed."),
    ] = None
    limit: Annotated[int, describe("How many runs to return: 1 or more, and at most 1,000.")] = (
        DEFAULT_TEST_RUNS
    )
    offset: Annotated[int, describe("How many runs to skip, for later pages: 0 or more.")] = 0


class SyncArguments(Request, kw_only=True):
    agent_name: Annotated[Identifier, describe("The agent under test. A new name registers one.")]
    results: Annotated[
        list[Any] | Annotated[str, Meta(max_length=limits.BATCH_BYTES)],
        describe(
            "A list, or a string of JSON. Each is a test, {name, status (passed, failed, error, "
            "skipped, pending), suite?, duration_ms?, score?, message?, output?}, or a scenario, "
            "{scenario_id, user_message, agent_response, tools_called?, passed?, notes?}, which is "
            "pending without passed. Either may have metrics, an object of named numbers."
        ),
    ] = msgspec.field(default_factory=list)
    name: Annotated[
        RunName | None, describe("A new run's name. Runs of one name are compared.")
    ] = None
    branch: Annotated[Identifier | None, describe("A new run's branch.")] = None
    commit: Annotated[Identifier | None, describe("A new run's commit.")] = None
    source: Annotated[Source, describe("Where a new run's tests were executed.")] = Source.MCP
    expected: Annotated[Count | None, describe("A new run completes at this many results.")] = None
    test_run_id: Annotated[Identifier | None, describe("An open run to add the results to.")] = None
    create_empty: Annotated[bool, describe("Open a run without results, to add them later.")] = (
        False
    )
    complete: Annotated[
        bool | None,
        describe(
            "Whether these are the last results. By default true, but false with test_run_id."
        ),
    ] = None
    pass_mark: Annotated[
        MetricList | None, describe("A new run's results fail if they miss one: similarity>=0.8.")
    ] = None
    lower_is_better: Annotated[
        MetricList | None, describe("A new run's metrics that should fall.")
    ] = None
    tolerance: Annotated[
        MetricList | None, describe("How far a new run's means may get worse: score=0.02.")
    ] = None


class GradeArguments(Request, kw_only=True):
    test_run_id: RunId
    grades: Annotated[
        list[Grade],
        Meta(min_length=1, max_length=limits.REQUEST_GRADES),
        describe("One for each result. A scenario's name is its scenario_id."),
    ]
    id: Annotated[Identifier | None, describe("Makes the call safe to repeat.")] = None


class GetTestRunArguments(Request, kw_only=True):
    test_run_id: RunId
    agent_name: Annotated[Identifier | None, describe("The agent that the run must belong to.")] = (
        None
    )
    status: Annotated[ResultStatus | None, describe("Only results with this status.")] = None
    page: Annotated[int, Meta(ge=1), describe("Which page of results, from 1.")] = 1
    limit: Annotated[PageSize, describe("Results on a page.")] = DEFAULT_PAGE_ITEMS
    max_chars: MaxChars = None


class RunWithResults(Reply, kw_only=True):
    run: Run
    results: list[Result]
    page: int
    has_more: bool


class Graded(Reply, kw_only=True):
    id: str
    tests: TestCounts | None


@tool("list_test_runs", Effect.READ_ONLY, schema_of(TestRunPage))
async def list_test_runs(caller: Caller, arguments: ListTestRunsArguments) -> ToolResult:
    """List test runs, newest first, with their date, status, pass rate and source.

    Use it to confirm a sync, to follow pass rates over time, or to find a run to open with
    get_test_run, which takes the 8-character ids shown here.
    """
    if arguments.limit < 1:
        raise InvalidRequest("Invalid limit: must be a positive integer")
    if arguments.offset < 0:
        raise InvalidRequest("Invalid offset: must be a non-negative integer")
    query = TestRunsQuery(
        agent=arguments.agent_name,
        status=_parse_status(arguments.status),
        limit=min(arguments.limit, MAX_PAGE_SIZE),
        offset=min(arguments.offset, MAX_OFFSET),
    )
    try:
        page = await run_listing.list_test_runs(caller, query)
    except NotFound as error:
        raise NotFound(
            f"Agent not found: '{one_line(query.agent or '')}'\n"
            f"{error.detail} list_agents shows them all."
        ) from None
    agent_name = page.items[0].agent_name if query.agent and page.items else None
    text = test_runs_text(page, agent_name=agent_name, offset=query.offset)
    return ToolResult(page, text, page_chars(query.limit, DEFAULT_TEST_RUNS), RUN_HINT)


@tool("sync_results", Effect.WRITE, schema_of(Run))
async def sync_results(caller: Caller, arguments: SyncArguments) -> ToolResult:
    """Record the results of tests or scenarios as a test run, and get its id.

    Use it after you have run tests against an agent. Each call without test_run_id makes a new
    run. To report in parts, open one with create_empty, add results with test_run_id, and set
    complete on the last call.
    """
    rows = result_rows(arguments.results)
    if arguments.create_empty and (rows or arguments.test_run_id or arguments.complete):
        raise InvalidRequest("create_empty cannot be used with results, test_run_id or complete.")
    if arguments.test_run_id is not None:
        open_run = await _get_test_run(caller, arguments.test_run_id, arguments.agent_name)
        appended = AppendResults(results=rows, complete=bool(arguments.complete))
        run = await result_service.append_results(
            caller, open_run.id, msgspec.json.encode(appended)
        )
        return ToolResult(run, synced_text(run, len(rows)), hint=RUN_HINT)
    complete = False if arguments.create_empty else arguments.complete
    if not rows and complete is not False:
        raise InvalidRequest("results is empty. Send some, or set create_empty to open a run.")
    try:
        body = CreateTestRun(
            agent=arguments.agent_name,
            results=rows,
            name=arguments.name,
            branch=arguments.branch,
            commit=arguments.commit,
            source=arguments.source,
            expected=arguments.expected,
            complete=complete,
            pass_mark=arguments.pass_mark,
            lower_is_better=arguments.lower_is_better,
            tolerance=arguments.tolerance,
        )
    except ValueError as error:
        raise InvalidRequest(f"{error}.") from None
    run = (await result_service.sync_results(caller, msgspec.json.encode(body))).value
    return ToolResult(run, synced_text(run, len(rows)), hint=RUN_HINT)


@tool("grade_results", Effect.IDEMPOTENT_WRITE, schema_of(Graded))
async def grade_results(caller: Caller, arguments: GradeArguments) -> ToolResult:
    """Give verdicts to a test run's pending results, whether the run is open or has ended.

    Use it after you have judged scenarios that were synced without passed; get_test_run with
    status pending lists them. A verdict cannot be changed. If any grade is rejected, none is kept.
    """
    body = GradeResults(id=arguments.id or str(uuid4()), grades=arguments.grades)
    run = await grading.grade_results(caller, arguments.test_run_id, msgspec.json.encode(body))
    return ToolResult(Graded(id=run.id, tests=run.tests), graded_text(run, len(body.grades)))


@tool("get_test_run", Effect.READ_ONLY, schema_of(RunWithResults))
async def get_test_run(caller: Caller, arguments: GetTestRunArguments) -> ToolResult:
    """Get a test run's counts, and a page of its results with their messages.

    Use it to see which tests failed and why: set status to failed, or to error. To learn whether
    the failures are new, use compare_runs.
    """
    run = await _get_test_run(caller, arguments.test_run_id, arguments.agent_name)
    offset = (arguments.page - 1) * arguments.limit
    found = await _results_from_offset(caller, run, arguments.status, offset, arguments.limit + 1)
    shown, has_more = found[: arguments.limit], len(found) > arguments.limit
    paragraphs = [
        run_text(run, datetime.now(UTC)),
        table_text(run_table(run)),
        results_text(shown, offset=offset),
    ]
    if has_more:
        paragraphs.append(f"There are more on page {arguments.page + 1}.")
    data = RunWithResults(run=run, results=shown, page=arguments.page, has_more=has_more)
    max_chars = page_chars(arguments.limit, DEFAULT_PAGE_ITEMS)
    hint = "A lower limit leaves more room for each result."
    return ToolResult(data, "\n\n".join(filter(None, paragraphs)), max_chars, hint)


def _parse_status(value: str | None) -> TestRunStatus | None:
    try:
        return None if value is None else TestRunStatus(value)
    except ValueError:
        raise InvalidRequest(
            f"Invalid status '{one_line(value or '', 100)}'. "
            "Use one of: completed, failed, running, pending."
        ) from None


async def _get_test_run(caller: Caller, run_id: str, agent_name: str | None) -> Run:
    run = await runs.get_run(caller, run_id)
    if run.kind != RunKind.TEST:
        raise InvalidRequest(f"Run {run.id} is an agent run, not a test run. Use get_run_result.")
    if agent_name is not None and (await agents.get_agent(caller, agent_name)).id != run.agent_id:
        raise NotFound(f"Test run {run.id} belongs to {run.agent_name!r}, not {agent_name!r}.")
    return run


async def _results_from_offset(
    caller: Caller, run: Run, status: ResultStatus | None, offset: int, limit: int
) -> list[Result]:
    """Reads results from an offset. The service has only cursors, so this paginates up to it."""
    found: list[Result] = []
    if run.tests is None or offset >= run.tests.total:
        return found
    query = ResultsQuery(status=[status] if status else [])
    while len(found) < limit:
        query.limit = min(offset + limit - len(found), MAX_PAGE_SIZE)
        page = await result_listing.list_results(caller, run.id, query)
        found += page.items[offset:]
        offset = max(offset - len(page.items), 0)
        if page.next_cursor is None:
            break
        query.cursor = page.next_cursor
    return found
