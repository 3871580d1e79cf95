"""The home page (alerts, live runs, recent spend and the list of runs), and the routes it calls."""

from datetime import timedelta
from typing import Any
from urllib.parse import quote

from litestar import Controller, Response, get
from litestar.response import Redirect
from litestar.status_codes import HTTP_204_NO_CONTENT

from runtally.contract import limits
from runtally.contract.base import PageQuery
from runtally.contract.credits import UsageQuery
from runtally.contract.errors import AmbiguousId, InvalidCursor, InvalidRequest, NotFound, TooLarge
from runtally.contract.events import EventsQuery
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.error_messages import explain
from runtally.dashboard.guards import require_session
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest, Viewer, validate
from runtally.dashboard.responses import HtmlPage, see_other
from runtally.dashboard.run_filters import FILTERS, STATUS_CHOICES, ListFilters
from runtally.engine.metrics import WAITED_KEY
from runtally.features.alerts.service import list_alert_rules
from runtally.features.credits.usage_reports import usage_report
from runtally.features.events.service import list_events
from runtally.features.runs.activity import find_cut_short, summarize_live_runs
from runtally.features.runs.listing import list_runs
from runtally.features.workspaces.agents import list_agents
from runtally.features.workspaces.rules.agents import agent_id_of

# How many stuck or waiting runs are listed: in the overview, and with `?attention=`.
OVERVIEW_RUNS = 4
ATTENTION_RUNS = 200
SUGGESTED_AGENTS = 100
SPEND_PERIOD = timedelta(hours=24)
# Heartbeats, and missed ones, emit no events, so a page refreshes this often without one.
REFRESH_S = 5


class RunListController(Controller):
    path = DASHBOARD_PATH

    @get(guards=[require_session])
    async def show_runs(self, request: DashboardRequest, viewer: CurrentViewer) -> HtmlPage:
        caller, params = viewer.caller, request.query_fields()
        focus = params.get("attention") if params.get("attention") in ("stuck", "waiting") else None
        applied = ("attention", "agent") if focus else ("cursor", *FILTERS)
        filters = ListFilters.of(item for item in request.query_items() if item[0] in applied)
        agents = await list_agents(caller, PageQuery(limit=SUGGESTED_AGENTS))
        context: dict[str, Any] = {
            "filters": filters,
            "ignored": [name for name in params if name not in applied],
            "focus": focus,
            "agents": agents.items,
            "statuses": {value: text for value, (text, _) in STATUS_CHOICES.items()},
        }
        try:
            query = await filters.query(caller, params.get("cursor"))
            runs = await list_runs(caller, query, filters.labels())
        except (InvalidRequest, InvalidCursor, NotFound, AmbiguousId) as error:
            context["error"] = explain(error)
            return HtmlPage("runs.html", context=context, status_code=error.status)

        limit = ATTENTION_RUNS if focus else OVERVIEW_RUNS
        alert_rules = await list_alert_rules(caller, PageQuery(limit=limits.ALERT_RULES))
        context |= {
            "runs": runs,
            "cut_short_ids": await find_cut_short(caller, runs.items),
            "cursor": query.cursor,
            "alerts": [rule for rule in alert_rules.items if rule.state == "firing"],
            "activity": await summarize_live_runs(caller, query.agent, viewer.now, limit),
            "spend": await _recent_spend(viewer, query.agent),
            "live_updates": "always",
        }
        return HtmlPage("runs.html", context=context)

    @get("/runs")
    async def find_run(self, request: DashboardRequest) -> Redirect:
        """Redirects the header's search box to the run's page."""
        run_id = request.query_fields().get("id")
        root = request.root
        return see_other(f"{root}/runs/{quote(run_id, safe='')}" if run_id else root)

    @get("/changes", status_code=HTTP_204_NO_CONTENT)
    async def wait_for_change(self, request: DashboardRequest) -> Response[None]:
        """Long-polls for `live.js`: returns at the first event past `after`, or at `REFRESH_S`."""
        caller = await request.authenticate(request.api_key)
        params = request.query_fields()
        after, run_id = params.get("after"), params.get("run_id")
        request.scope[WAITED_KEY] = True  # type: ignore[literal-required]
        events = await list_events(
            caller, validate(EventsQuery, after=after, run_id=run_id, limit=1, wait_s=REFRESH_S)
        )
        return Response(None, headers={"x-events": str(len(events.items))})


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
