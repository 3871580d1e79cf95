"""The tool for a test run's verdict."""

from typing import Annotated

from msgspec.structs import asdict

from runtally.contract.base import Identifier, Request
from runtally.contract.errors import InvalidRequest
from runtally.contract.verdicts import CompareQuery, Comparison
from runtally.engine.service import Caller
from runtally.features.gate import service as gate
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
        describe("Without base, the branch whose history counts: main by default."),
    ] = None
    strict: Annotated[bool, describe("Fail on any failure, even an old or flaky one.")] = False
    allow_fewer: Annotated[bool, describe("Accept a run with far fewer tests than its base.")] = (
        False
    )
    max_chars: MaxChars = None


@tool("compare_runs", Effect.READ_ONLY, schema_of(Comparison))
async def compare_runs(caller: Caller, arguments: CompareArguments) -> ToolResult:
    """Judge a test run against earlier ones: pass, fail or inconclusive, with the reasons.

    Use it to learn whether a change broke anything. It separates newly failing tests from those
    already failing or flaky, and lists the fixed, added and removed.
    """
    try:
        query = CompareQuery(
            base=arguments.base,
            base_branch=arguments.base_branch,
            strict=arguments.strict,
            allow_fewer=arguments.allow_fewer,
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
