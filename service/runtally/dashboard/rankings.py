"""Lists an agent's flaky, failing, slow or slowing tests, or its marked ones."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from runtally.contract.base import PageQuery
from runtally.contract.marks import MarkedTest
from runtally.contract.verdicts import AgentTestsQuery, TestHistory, TestSort
from runtally.dashboard.request import validate
from runtally.engine.service import Caller
from runtally.features.gate.agent_tests import list_agent_tests
from runtally.features.gate.marking import list_marks

MARKED = "marked"
NOTABLE_SLOWDOWN = 1.2


@dataclass(frozen=True)
class RankingPage:
    sort: str
    tests: Sequence[TestHistory | MarkedTest]
    next_cursor: str | None


async def load_ranking(
    caller: Caller, agent: str, sort: str, query: AgentTestsQuery
) -> RankingPage:
    if sort == MARKED:
        marks = await list_marks(caller, agent, PageQuery(limit=query.limit, cursor=query.cursor))
        return RankingPage(sort, marks.items, marks.next_cursor)
    query = replace(query, sort=validate(AgentTestsQuery, sort=sort).sort)
    page = await list_agent_tests(caller, agent, query)
    tests = [test for test in page.items if query.search or _is_notable(test, query.sort)]
    # The notable tests come first, so a page with any other is the last.
    return RankingPage(query.sort, tests, page.next_cursor if tests == page.items else None)


def _is_notable(test: TestHistory, sort: TestSort) -> bool:
    """A ranking has every test, but only those with the problem belong under its heading."""
    match sort:
        case TestSort.FLAKY:
            return bool(test.flakiness) or not test.steady
        case TestSort.FAILING:
            return test.failures > 0
        case TestSort.SLOWDOWN:
            return (test.slowdown or 0) >= NOTABLE_SLOWDOWN
    return True
