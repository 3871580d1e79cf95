"""The list of agents, and one agent's page."""

from contextlib import suppress
from operator import attrgetter
from typing import Any

from litestar import Controller, get
from litestar.params import FromPath
from msgspec.structs import replace

from runtally.contract.base import PageQuery
from runtally.contract.credits import UsageQuery
from runtally.contract.errors import TooLarge
from runtally.contract.run_queries import RunsQuery
from runtally.contract.runs import RunKind
from runtally.contract.stats import StatsGroup, StatsItem, StatsQuery
from runtally.contract.verdicts import AgentTestsQuery, TestSort
from runtally.dashboard.charts import trends
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.error_messages import explain
from runtally.dashboard.guards import require_session
from runtally.dashboard.periods import Period
from runtally.dashboard.rankings import load_ranking
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest, validate
from runtally.dashboard.responses import HtmlPage
from runtally.dashboard.spend_reports import load_spend_chart
from runtally.engine.service import Caller
from runtally.features.audits.service import NoBlueprint, get_audit
from runtally.features.gate.rules.suites import SuiteState, worst_first
from runtally.features.gate.suites import get_suite, judge_suites, list_suites, read_suite_runs
from runtally.features.runs.activity import find_cut_short
from runtally.features.runs.listing import list_runs
from runtally.features.stats.service import rendered_stats
from runtally.features.workspaces.agents import get_agent, list_agents

AGENTS_PER_PAGE = 50
SUITES_PER_PAGE = 200
TREND_BUILDS = 12
CHARTED_BUILDS = 30
CHARTED_METRICS = 6
COUNTED_TESTS = 100
OFF_BRANCH_RUNS = 4
RECENT_RUNS = 8
PERIODS_DAYS = (14, 30, 90)
# What the links on an agent's page keep.
CHOICES = ("name", "branch", "sort", "days", "metrics", "suites")


class AgentsController(Controller):
    path = DASHBOARD_PATH + "/agents"
    guards = [require_session]

    @get()
    async def show_agents(self, request: DashboardRequest, viewer: CurrentViewer) -> HtmlPage:
        caller, cursor = viewer.caller, request.query_fields().get("cursor")
        agents = await list_agents(caller, PageQuery(cursor=cursor, limit=AGENTS_PER_PAGE))
        suites = {
            agent.id: await list_suites(
                caller, agent.id, limit=SUITES_PER_PAGE, builds=TREND_BUILDS
            )
            for agent in agents.items
        }
        await judge_suites(caller, [suite for page in suites.values() for suite in page.suites])
        for page in suites.values():
            page.suites.sort(key=worst_first)
        agents.items.sort(key=lambda agent: _rank_of_worst(suites[agent.id].suites))
        context = {"agents": agents, "suites": suites, "cursor": cursor}
        return HtmlPage("agents.html", context=context)

    @get("/{agent_id:str}")
    async def show_agent(
        self, request: DashboardRequest, viewer: CurrentViewer, agent_id: FromPath[str]
    ) -> HtmlPage:
        caller = viewer.caller
        choices = {name: value for name, value in request.query_items() if name in CHOICES}
        agent = await get_agent(caller, agent_id)
        days = next((n for n in PERIODS_DAYS if str(n) == choices.get("days")), PERIODS_DAYS[0])
        audit = None
        with suppress(NoBlueprint):
            audit = await get_audit(caller, agent.id)
        recent = await list_runs(caller, RunsQuery(agent=agent.id, limit=RECENT_RUNS))
        suites = await _suites(caller, agent.id, choices)
        listed = [*recent.items, *suites.get("off_branch", ())]
        context = {
            "agent": agent,
            "choices": choices,
            "periods": PERIODS_DAYS,
            "audit": audit,
            "recent": recent,
            "cut_short_ids": await find_cut_short(caller, listed),
            **suites,
            **await _trends(caller, agent.id, Period.ending(viewer.now.date(), days)),
        }
        return HtmlPage("agent.html", context=context)


def _rank_of_worst(suites: list[SuiteState]) -> tuple[bool, list[tuple[int, float]]]:
    """A sort key for an agent, given its sorted suites. One without any comes last."""
    return not suites, list(map(worst_first, suites[:1]))


async def _suites(caller: Caller, agent_id: str, choices: dict[str, str]) -> dict[str, Any]:
    """Lists the suites, and details the chosen one, or else the worst."""
    chosen = validate(AgentTestsQuery, name=choices.get("name"), branch=choices.get("branch"))
    first = validate(AgentTestsQuery, name=choices.get("suites", "")).name or ""
    page = await list_suites(
        caller, agent_id, first=first, limit=SUITES_PER_PAGE, builds=TREND_BUILDS
    )
    await judge_suites(caller, page.suites)
    page.suites.sort(key=worst_first)
    if not page.suites:
        return {"suites": page, "suite": None}

    name = page.suites[0].name if chosen.name is None else chosen.name
    suite = await get_suite(caller, agent_id, name, chosen.branch, CHARTED_BUILDS)
    runs = await read_suite_runs(caller, agent_id, suite, OFF_BRANCH_RUNS)
    metrics = trends.metric_names(runs.builds)
    charted = metrics if "metrics" in choices else metrics[:CHARTED_METRICS]
    sort = choices.get("sort") or (TestSort.FAILING if suite.failures else TestSort.FLAKY)
    ranked = replace(chosen, name=name, branch=suite.branch, limit=COUNTED_TESTS)
    return {
        "suites": page,
        "suite": suite,
        "off_branch": runs.others,
        "pass_rates": trends.pass_rate_chart(runs.builds),
        "metrics": {metric: trends.metric_chart(runs.builds, metric) for metric in charted},
        "uncharted_metrics": len(metrics) - len(charted),
        "ranking": await load_ranking(caller, agent_id, sort, ranked),
    }


async def _trends(caller: Caller, agent_id: str, period: Period) -> dict[str, Any]:
    whole = StatsQuery(agent=agent_id, kind=RunKind.AGENT, from_=period.start, to=period.end)
    try:
        totals = await _stats(caller, whole)
        by_day = await _stats(caller, replace(whole, group_by=[StatsGroup.DAY]))
        spend = await load_spend_chart(caller, UsageQuery(agent=agent_id), period, "role")
    except TooLarge as error:
        return {"period": period, "too_large": explain(error)}
    return {
        "period": period,
        "too_large": None,
        "totals": totals[0] if totals else None,
        "error_rates": trends.error_rate_chart(by_day, period),
        "durations": trends.duration_chart(by_day, period),
        "spend": spend,
    }


async def _stats(caller: Caller, query: StatsQuery) -> list[StatsItem]:
    items: list[StatsItem] = await rendered_stats(caller, query, attrgetter("items"))
    return items
