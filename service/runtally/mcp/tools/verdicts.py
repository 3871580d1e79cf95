"""Tools to judge a test run, and to void one."""

from datetime import datetime
from typing import Annotated

from msgspec.structs import asdict

from runtally.contract.base import Identifier, Reason, Reply, Request
from runtally.contract.commands import VoidRun
from runtally.contract.errors import InvalidRequest
from runtally.contract.verdicts import CompareQuery, Comparison
from runtally.engine.service import Caller
from runtally.features.gate import service as gate
from runtally.features.runs import commands
from runtally.features.runs.service import submit_command
from runtally.mcp.schemas import schema_of
from runtally.mcp.tool import Effect, tool
from runtally.mcp.tools.arguments import MaxChars, RunId, describe
from runtally.mcp.truncation import ToolResult
from runtally.render.verdicts import comparison_text


class CompareArguments(Request, kw_only=True):
    run_id: RunId
    base: Annotated[Identifier | None, describe("The id of a test run to compare with.")] = None
    base_branch: Annotated[
        Identifier | None,
        describe("Without base, the branch whose history counts: the run's own base by default."),
    ] = None
    strict: Annotated[bool, describe("Fail on any failure that is not quarantined.")] = False
    require_green: Annotated[bool, describe("Also fail on failures that the base has.")] = False
    allow_fewer: Annotated[bool, describe("Accept a run that lacks tests of its base.")] = False
    max_chars: MaxChars = None


class VoidArguments(Request, kw_only=True):
    run_id: RunId
    reason: Annotated[Reason, describe("Why the upload is wrong.")]


class Voided(Reply, kw_only=True):
    id: str
    voided_at: datetime | None
    void_reason: str | None


@tool("compare_runs", Effect.READ_ONLY, schema_of(Comparison))
async def compare_runs(caller: Caller, arguments: CompareArguments) -> ToolResult:
    """Judge a test run against earlier ones: pass, fail or inconclusive, with the reasons.

    Use it to learn whether a change broke anything. It separates newly failing tests from those
    already failing, flaky or quarantined, and lists the fixed, added, removed and newly skipped.
    It also compares the means of metrics, such as scores.
    """
    try:
        query = CompareQuery(
            base=arguments.base,
            base_branch=arguments.base_branch,
            strict=arguments.strict,
            allow_fewer=arguments.allow_fewer,
            require_green=arguments.require_green,
        )
    except ValueError as error:
        raise InvalidRequest(f"{error}.") from None
    comparison = await gate.compare_runs(caller, arguments.run_id, query)
    return ToolResult(
        comparison,
        comparison_text(comparison),
        hint="The verdict and counts cover every test. get_test_run pages through the results.",
        lengths=asdict(comparison.counts),
    )


@tool("void_run", Effect.DESTRUCTIVE, schema_of(Voided))
async def void_run(caller: Caller, arguments: VoidArguments) -> ToolResult:
    """Take a test run out of all history, so that no verdict relies on it. This cannot be undone.

    Use it only when the user says that an upload was wrong, such as a duplicate or another
    project's results; never to hide a failure. The run stays readable.
    """
    body = VoidRun(reason=arguments.reason)
    run = (await submit_command(caller, arguments.run_id, commands.void, body)).value
    return ToolResult(Voided(id=run.id, voided_at=run.voided_at, void_reason=run.void_reason))
