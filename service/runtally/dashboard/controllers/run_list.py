"""The home page (live runs, recent spend and the list of runs), and the routes that it calls."""

from datetime import timedelta
from typing import Any
from urllib.parse import quote

from litestar import Controller, get
from litestar.response import Redirect
from litestar.status_codes import HTTP_204_NO_CONTENT

from runtally.contract.base import PageQuery
from runtally.contract.credits import UsageQuery
from runtally.contract.errors import InvalidCursor, InvalidRequest, NotFound, TooLarge
from runtally.contract.events import EventsQuery
from runtally.contract.run_queries import RunsQuery
from runtally.contract.runs import LIVE_STATUSES
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.guards import require_session
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest, Viewer, validate
from runtally.dashboard.responses import HtmlPage, see_other
from runtally.engine.metrics import WAITED_KEY
from runtally.features.credits.usage_reports import usage_report
from runtally.features.events.service import list_events
from runtally.features.runs.activity import summarize_live_runs
from runtally.features.runs.listing import list_runs
from runtally.features.workspaces.agents import list_agents
from runtally.features.workspaces.rules.agents import agent_id_of

RUNS_PER_PAGE = 50
# How many stuck or waiting runs are listed: in the overview, and with `?attention=`.
OVERVIEW_RUNS = 4
ATTENTION_RUNS = 200
SUGGESTED_AGENTS = 100
SPEND_PERIOD = timedelta(hours=24)
# Heartbeats, and missed ones, emit no events, so a page refreshes this often without one.
REFRESH_S = 5

FILTER_PARAMS = (
    *("agent", "status", "kind", "name", "branch", "commit", "worker", "session_id", "cause"),
    *("metadata", "parent_run_id", "started_after", "started_before", "has_failures"),
)


class RunListController(Controller):
    path = DASHBOARD_PATH

    @get(guards=[require_session])
    async def show_runs(self, request: DashboardRequest, viewer: CurrentViewer) -> HtmlPage:
        caller, params = viewer.caller, request.query_fields()
        filters = {name: params[name] for name in FILTER_PARAMS if name in params}
        focus = params.get("attention") if params.get("attention") in ("stuck", "waiting") else None
        agents = await list_agents(caller, PageQuery(limit=SUGGESTED_AGENTS))
        context: dict[str, Any] = {"filters": filters, "focus": focus, "agents": agents.items}
        try:
            query = _runs_query(filters, params.get("cursor"))
            runs = await list_runs(caller, query)
        except (InvalidRequest, InvalidCursor, NotFound) as error:
            context["error"] = error.detail
            return HtmlPage("runs.html", context=context, status_code=error.status)

        limit = ATTENTION_RUNS if focus else OVERVIEW_RUNS
        context |= {
            "error": None,
            "runs": runs,
            "cursor": query.cursor,
            "activity": await summarize_live_runs(caller, query.agent, viewer.now, limit),
            "spend": await _recent_spend(viewer, query.agent),
            "live_updates": True,
        }
        return HtmlPage("runs.html", context=context)

    @get("/runs")
    async def find_run(self, request: DashboardRequest) -> Redirect:
        """Redirects the header's search box to the run's page."""
        run_id = request.query_fields().get("id")
        root = request.root
        return see_other(f"{root}/runs/{quote(run_id, safe='')}" if run_id else root)

    @get("/changes", status_code=HTTP_204_NO_CONTENT)
    async def wait_for_change(self, request: DashboardRequest) -> None:
        """Long-polls for `live.js`: returns at the first event past `after`, or at `REFRESH_S`."""
        caller = await request.authenticate(request.api_key)
        params = request.query_fields()
        after, run_id = params.get("after"), params.get("run_id")
        request.scope[WAITED_KEY] = True  # type: ignore[literal-required]
        await list_events(
            caller, validate(EventsQuery, after=after, run_id=run_id, limit=1, wait_s=REFRESH_S)
        )


def _runs_query(filters: dict[str, str], cursor: str | None) -> RunsQuery:
    values: dict[str, Any] = dict(filters)
    if status := filters.get("status"):
        values["status"] = list(LIVE_STATUSES) if status == "live" else status.split(",")
    if "metadata" in filters:
        values["metadata"] = [filters["metadata"]]
    for name in ("started_after", "started_before"):
        if name in filters and "T" not in filters[name]:
            values[name] += "T00:00:00"
    return validate(RunsQuery, **values, cursor=cursor, limit=RUNS_PER_PAGE)


async def _recent_spend(viewer: Viewer, agent: str | None) -> list[dict[str, Any]] | None:
    """Returns spend by agent, highest first, or None if it exceeds a usage report's limit."""
    query = UsageQuery(group_by=["agent"], agent=agent, from_=viewer.now - SPEND_PERIOD)
    try:
        rows: list[dict[str, Any]] = (await usage_report(viewer.caller, query)).items
    except TooLarge:
        return None
    for row in rows:
        row["agent_id"] = agent_id_of(viewer.workspace.id, row["agent"])
    return sorted(rows, key=lambda row: row["credits"], reverse=True)
