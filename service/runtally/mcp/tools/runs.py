"""Tools for agent runs."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec

from runtally.contract.base import Identifier, Note, Page, Request, WaitSeconds
from runtally.contract.codec.json_schema import Schema
from runtally.contract.commands import AnswerRun, CancelRun, RunName
from runtally.contract.errors import NotFound
from runtally.contract.run_queries import RunQuery, RunsQuery, Until, View
from runtally.contract.runs import Run, RunKind, RunStatus
from runtally.contract.steps import StepPage, StepsQuery
from runtally.engine.service import Caller
from runtally.features.events import service as event_service
from runtally.features.runs import commands, listing, steps
from runtally.features.runs import service as runs
from runtally.mcp.schemas import schema_of
from runtally.mcp.tool import Effect, tool
from runtally.mcp.tools.arguments import RUN_HINT, MaxChars, PaginationArguments, RunId, describe
from runtally.mcp.truncation import NOTE_CHARS, ToolResult, count_fitting
from runtally.render.runs import run_text

# Clients validate `list_runs` against a closed schema, so no field can ever be added here.
LISTED_FIELDS = frozenset(
    (
        *("id", "agent_id", "thread_id", "session_id", "parent_run_id", "status", "origin"),
        *("started_at", "last_heartbeat_at", "ended_at", "tool_progress", "stop_reason"),
        *("credits", "tokens", "usage_by_role", "advisor", "gross_micro_usd"),
        *("refunded_micro_usd", "refund_reason", "refund_withheld_reason"),
        *("error", "cause", "retryable", "upstream_status", "history_error", "save_failure"),
        *("command_state", "command_error", "input_status", "input_expired", "input_updated_at"),
        *("resume_status", "resume_run_id", "continuation_run_id"),
        *("retention_policy", "events_expired_at", "private_history_expired_at"),
    )
)

RUN = schema_of(Run)

JsonValue = Note | bool | int | float | list[Any] | dict[str, Any]
WorkspaceId = Annotated[
    Identifier | None,
    describe("The workspace's UUID. A key has one workspace, so it may be omitted."),
]


class ListRunsArguments(PaginationArguments, kw_only=True):
    agent_id: Annotated[
        Identifier | None,
        describe(
            "An agent's UUID or name, for all of its runs. With it, workspace_id is not used."
        ),
    ] = None
    workspace_id: WorkspaceId = None


class WorkersArguments(PaginationArguments, kw_only=True):
    workspace_id: WorkspaceId = None
    parent_run_id: Annotated[Identifier | None, describe("Only the workers of this run.")] = None
    status: Annotated[RunStatus | None, describe("Only workers with this status.")] = None


class RunArguments(Request, kw_only=True):
    run_id: RunId


class ResultArguments(RunArguments, kw_only=True):
    wait_s: Annotated[WaitSeconds, describe("Seconds to wait for the until condition.")] = 0
    until: Annotated[Until, describe("What to wait for. An ended run satisfies all.")] = Until.ENDED
    max_chars: MaxChars = None


class StepsArguments(PaginationArguments, kw_only=True):
    run_id: RunId
    max_chars: MaxChars = None


class CancelArguments(RunArguments, kw_only=True):
    reason: Annotated[Note | None, describe("Why, for the run's record.")] = None
    force: Annotated[bool, describe("End it at once, without waiting for its worker.")] = False


class AnswerArguments(RunArguments, kw_only=True):
    id: Annotated[Identifier, describe("The question's id: question.id in get_run_result.")]
    answer: Annotated[
        JsonValue,
        describe("Text, or whatever JSON value the question asks for."),
    ]
    answered_by: Annotated[RunName | None, describe("Who gave the answer.")] = None


def _listed_runs_schema() -> Schema:
    schema = schema_of(Page[Run])
    run = schema["properties"]["items"]["items"]
    run["properties"] = _only_listed_fields(run["properties"])
    run["required"] = [name for name in run["required"] if name in LISTED_FIELDS]
    return schema


def _only_listed_fields(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name in LISTED_FIELDS}


@tool("list_runs", Effect.READ_ONLY, _listed_runs_schema(), for_customers=True)
async def list_runs(caller: Caller, arguments: ListRunsArguments) -> ToolResult:
    """List agent runs, latest started first, with their status, times, cost and conversation.

    With agent_id it covers that agent's whole history. Without, it is the workspace's overview:
    of the runs that have no parent, the 100 newest and any older that are still live. While the
    result has next_cursor, pass that as cursor to get more.

    credits is the charge after refunds, in micro-USD. tool_progress is null once a run has ended,
    or if it reported none. input_expired means that the conversation has moved past the run's
    question: do not answer it.

    For one run's question or output use get_run_result, for sub-agents list_workspace_workers,
    for tests list_test_runs, and to filter search_runs.
    """
    query = RunsQuery(kind=RunKind.AGENT, limit=arguments.limit, cursor=arguments.cursor)
    if arguments.agent_id is None:
        _require_own_workspace(caller, arguments.workspace_id)
        query.view = View.OVERVIEW
    query.agent = arguments.agent_id
    return await list_page(caller, query, arguments.page_chars, _only_listed_fields)


@tool("list_workspace_workers", Effect.READ_ONLY, schema_of(Page[Run]), for_customers=True)
async def list_workspace_workers(caller: Caller, arguments: WorkersArguments) -> ToolResult:
    """List the runs that other runs started (sub-agents), latest first.

    Use it to see what a run delegated, or which workers are still busy; the overview of list_runs
    leaves them out. A page may be empty and still have a next_cursor to follow.
    """
    _require_own_workspace(caller, arguments.workspace_id)
    query = RunsQuery(has_parent=True, limit=arguments.limit, cursor=arguments.cursor)
    if arguments.status is not None:
        query.status = [arguments.status]
    if arguments.parent_run_id is not None:
        query.parent_run_id = await runs.resolve_run_id(caller, arguments.parent_run_id)
    return await list_page(caller, query, arguments.page_chars)


@tool("get_run_result", Effect.READ_ONLY, RUN, for_customers=True)
async def get_run_result(caller: Caller, arguments: ResultArguments) -> ToolResult:
    """Get one run in full: its status, input, output, error, cost and any open question.

    Use it to read what a run produced, why it failed, or what it is asking. For a run that is
    still live, set wait_s instead of polling.
    """
    query = RunQuery(wait_s=arguments.wait_s, until=arguments.until)
    return ToolResult(await event_service.wait_for_run(caller, arguments.run_id, query))


@tool("get_run_steps", Effect.READ_ONLY, schema_of(StepPage), for_customers=True)
async def get_run_steps(caller: Caller, arguments: StepsArguments) -> ToolResult:
    """List what a run did, oldest first: its tool calls, model charges, questions and stops.

    Use it to see where a run failed, or spent its time or credits. Each attempt is a run with its
    own steps. dropped_steps counts the tool calls that were not kept. While the result has
    next_cursor, pass that as cursor to get more.
    """
    query = StepsQuery(limit=arguments.limit, cursor=arguments.cursor)
    page = await steps.list_steps(caller, arguments.run_id, query)
    return ToolResult(page, max_chars=arguments.page_chars)


@tool("cancel_run", Effect.DESTRUCTIVE, RUN)
async def cancel_run(caller: Caller, arguments: CancelArguments) -> ToolResult:
    """Cancel a live run and its sub-agents. This cannot be undone, and spend is not refunded.

    Use it only when the user wants the work stopped. A queued or paused run ends at once. A
    running one is asked to stop (command_state is requested), and is ended after 30 seconds.
    """
    body = CancelRun(reason=arguments.reason, force=arguments.force)
    outcome = await runs.submit_command(caller, arguments.run_id, commands.cancel, body)
    return _run_result(outcome.value)


@tool("answer_pending_input", Effect.IDEMPOTENT_WRITE, RUN)
async def answer_pending_input(caller: Caller, arguments: AnswerArguments) -> ToolResult:
    """Answer the question of a run whose status is awaiting_input, so it can continue.

    Read the question with get_run_result first, and pass on the user's decision rather than your
    own. The first answer is final.
    """
    body = AnswerRun(id=arguments.id, answer=arguments.answer, answered_by=arguments.answered_by)
    outcome = await runs.submit_command(caller, arguments.run_id, commands.answer, body)
    return _run_result(outcome.value)


async def list_page(
    caller: Caller,
    query: RunsQuery,
    max_chars: int,
    view: Callable[[dict[str, Any]], dict[str, Any]] = dict,
) -> ToolResult:
    """Lists a page of runs. One that is too large is read again with a lower limit, not cut."""
    omitted: dict[str, str] = {}
    while True:
        page = msgspec.to_builtins(await listing.list_runs(caller, query))
        items = page["items"] = [view(run) for run in page["items"]]
        fitting = max(count_fitting(items, max_chars - NOTE_CHARS), 1)
        if fitting >= len(items):
            return ToolResult(page, max_chars=max_chars, hint=RUN_HINT, omitted=omitted)
        query.limit = fitting
        omitted = {"items": "This page has fewer runs than limit: next_cursor leads to the rest."}


def _run_result(run: Run) -> ToolResult:
    return ToolResult(run, run_text(run, datetime.now(UTC)), hint=RUN_HINT)


def _require_own_workspace(caller: Caller, workspace_id: str | None) -> None:
    if workspace_id is not None and workspace_id.lower() != caller.workspace_id:
        raise NotFound(
            f"Workspace not found. This key's workspace is {caller.workspace_id}: "
            "give that, or omit workspace_id."
        )
