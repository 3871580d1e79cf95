"""The list of agents, and one agent's page."""

from contextlib import suppress
from datetime import timedelta

from litestar import Controller, get
from litestar.params import FromPath

from runtally.contract.base import PageQuery
from runtally.contract.credits import UsageQuery
from runtally.contract.errors import TooLarge
from runtally.contract.run_queries import RunsQuery
from runtally.contract.runs import RunKind, RunStatus
from runtally.contract.verdicts import AgentTestsQuery, TestHistory, TestSort
from runtally.dashboard.charts import SpendChart, pass_rate_chart, spend_chart
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.filters import digest
from runtally.dashboard.guards import require_session
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest, Viewer, validate
from runtally.dashboard.responses import HtmlPage
from runtally.features.audits.service import NoBlueprint, get_audit
from runtally.features.credits.usage_reports import usage_report
from runtally.features.gate.agent_tests import list_agent_tests
from runtally.features.runs.listing import list_runs
from runtally.features.workspaces.agents import get_agent, list_agents

AGENTS_PER_PAGE = 50
RECENT_RUNS = 8
LOADED_BUILDS = 100
CHARTED_BUILDS = 30
LISTED_TESTS = 10
NOTABLE_SLOWDOWN = 1.2
PERIODS_DAYS = (14, 30, 90)


class AgentsController(Controller):
    path = DASHBOARD_PATH + "/agents"
    guards = [require_session]

    @get()
    async def show_agents(self, request: DashboardRequest, viewer: CurrentViewer) -> HtmlPage:
        cursor = request.query_fields().get("cursor")
        query = validate(PageQuery, cursor=cursor, limit=AGENTS_PER_PAGE)
        agents = await list_agents(viewer.caller, query)
        return HtmlPage("agents.html", context={"agents": agents, "cursor": query.cursor})

    @get("/{agent_id:str}")
    async def show_agent(
        self, request: DashboardRequest, viewer: CurrentViewer, agent_id: FromPath[str]
    ) -> HtmlPage:
        caller, params = viewer.caller, request.query_fields()
        agent = await get_agent(caller, agent_id)
        days = next((n for n in PERIODS_DAYS if str(n) == params.get("days")), PERIODS_DAYS[0])

        # Test runs with different names hold different tests, so each name has its own chart.
        completed = RunsQuery(
            agent=agent.id, kind=RunKind.TEST, status=[RunStatus.COMPLETED], limit=LOADED_BUILDS
        )
        builds = [run for run in (await list_runs(caller, completed)).items if not run.voided_at]
        names = list(dict.fromkeys(build.name or "" for build in builds))
        default_name = names[0] if names else ""
        name = next((name for name in names if digest(name) == params.get("tests")), default_name)
        charted = [build for build in builds if (build.name or "") == name][:CHARTED_BUILDS]

        tests_query = validate(
            AgentTestsQuery, sort=params.get("sort", TestSort.FLAKY), name=name, limit=LISTED_TESTS
        )
        ranked = (await list_agent_tests(caller, agent.id, tests_query)).items
        tests = [test for test in ranked if _is_notable(test, tests_query.sort)]

        spend = spend_error = audit = None
        try:
            spend = await _load_spend_chart(viewer, agent.id, days)
        except TooLarge as error:
            spend_error = error.detail
        with suppress(NoBlueprint):
            audit = await get_audit(caller, agent.id)
        recent = await list_runs(caller, RunsQuery(agent=agent.id, limit=RECENT_RUNS))
        return HtmlPage(
            "agent.html",
            context={
                "agent": agent,
                "choices": {key: params[key] for key in ("tests", "days", "sort") if key in params},
                "names": names,
                "name": name,
                "pass_rates": pass_rate_chart(reversed(charted)),
                "periods": PERIODS_DAYS,
                "days": days,
                "spend": spend,
                "spend_error": spend_error,
                "sort": tests_query.sort,
                "tests": tests,
                "audit": audit,
                "recent": recent.items,
            },
        )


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


async def _load_spend_chart(viewer: Viewer, agent_id: str, days: int) -> SpendChart | None:
    end = viewer.now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
    start = end - timedelta(days=days)
    query = UsageQuery(group_by=["day", "role"], agent=agent_id, from_=start, to=end)
    return spend_chart((await usage_report(viewer.caller, query)).items, start.date(), days)
