"""Verdicts"""

from runtally.contract.base import Page
from runtally.contract.result_history import ResultHistory, ResultHistoryQuery
from runtally.contract.verdicts import AgentTestsQuery, CompareQuery, Comparison, TestHistory
from runtally.contract.workspaces import Scope
from runtally.engine.service import Caller
from runtally.features.gate import agent_tests, result_history
from runtally.features.gate import service as gate
from runtally.http.routing import route


@route("compare_runs", "GET", "/v1/runs/{run}/compare", Scope.READ)
async def compare_runs(caller: Caller, run: str, query: CompareQuery) -> Comparison:
    """Get a test run's verdict, judged against its base and the history of its tests.

    The history is the earlier builds of the same agent and `name` on the base branch. Without
    any, every failing test fails the gate.
    """
    return await gate.compare_runs(caller, run, query)


@route("list_agent_tests", "GET", "/v1/agents/{agent}/tests", Scope.READ)
async def list_agent_tests(caller: Caller, agent: str, query: AgentTestsQuery) -> Page[TestHistory]:
    """List an agent's tests, worst first, each with its recent history."""
    return await agent_tests.list_agent_tests(caller, agent, query)


@route("get_test_history", "GET", "/v1/agents/{agent}/test-history", Scope.READ)
async def get_test_history(caller: Caller, agent: str, query: ResultHistoryQuery) -> ResultHistory:
    """List one test's results, newest first, with the commit at which it began to fail."""
    return await result_history.get_test_history(caller, agent, query)
