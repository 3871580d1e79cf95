"""Spend over any period, by group, and its download."""

from datetime import date
from typing import Any

from litestar import Controller, Response, get
from msgspec.structs import replace

from runtally.contract import limits
from runtally.contract.credits import UsageQuery
from runtally.contract.errors import InvalidRequest, NotFound, TooLarge
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.error_messages import explain
from runtally.dashboard.guards import require_session
from runtally.dashboard.periods import DAY, Period, parse_day
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest, validate
from runtally.dashboard.responses import HtmlPage
from runtally.dashboard.spend_reports import load_spend_chart, load_spend_table
from runtally.features.credits.usage_reports import usage_report_csv

GROUPS = ("agent", "model", "role", "customer")
PARAMS = ("from", "to", "by", "key", "agent", "customer")
DEFAULT_DAYS = 30


class SpendController(Controller):
    path = DASHBOARD_PATH + "/spend"
    guards = [require_session]

    @get()
    async def show_spend(self, request: DashboardRequest, viewer: CurrentViewer) -> HtmlPage:
        caller, params, today = viewer.caller, request.query_fields(), viewer.now.date()
        choices = {name: params[name] for name in PARAMS if name in params}
        context: dict[str, Any] = {"choices": choices, "groups": GROUPS, "presets": _presets(today)}
        try:
            period, query = _parse(params, today)
            choices |= {"from": str(period.first), "to": str(period.last)}
            table = await load_spend_table(caller, query)
            # The chart and the download stop at the same ledger entry, so that all three agree.
            query = replace(query, through_ledger_seq=table.through_ledger_seq)
            [by] = query.group_by
            is_stacked = table.groups * period.length <= limits.USAGE_REPORT_ROWS
            chart = await load_spend_chart(caller, query, period, by if is_stacked else None)
        except (InvalidRequest, NotFound, TooLarge) as error:
            context["error"] = explain(error)
            return HtmlPage("spend.html", context=context, status_code=error.status)
        return HtmlPage("spend.html", context=context | {"by": by, "table": table, "chart": chart})

    @get("/csv")
    async def download_spend(
        self, request: DashboardRequest, viewer: CurrentViewer
    ) -> Response[bytes]:
        period, query = _parse(request.query_fields(), viewer.now.date())
        name = f"spend-{period.first}-to-{period.last}.csv"
        return Response(
            await usage_report_csv(viewer.caller, query),
            media_type="text/csv",
            headers={"content-disposition": f'attachment; filename="{name}"'},
        )


def _parse(params: dict[str, str], today: date) -> tuple[Period, UsageQuery]:
    last = parse_day(params["to"], "to") if "to" in params else today
    period = Period.ending(last, DEFAULT_DAYS)
    if "from" in params:
        period = Period(parse_day(params["from"], "from"), last)
    if period.first > period.last:
        raise InvalidRequest("`from` is later than `to`. Swap them.")
    by = params.get("by", GROUPS[0])
    if by not in GROUPS:
        raise InvalidRequest(f"Spend is grouped by {', '.join(GROUPS)} or a metadata key.")
    return period, validate(
        UsageQuery,
        **{"from": period.start.isoformat(), "to": period.end.isoformat()},
        group_by=[f"metadata.{params['key']}" if "key" in params else by],
        agent=params.get("agent"),
        customer=params.get("customer"),
        through_ledger_seq=params.get("through_ledger_seq"),
    )


def _presets(today: date) -> dict[str, Period]:
    end_of_last_month = today.replace(day=1) - DAY
    return {
        "Today": Period(today, today),
        "7 days": Period.ending(today, 7),
        f"{DEFAULT_DAYS} days": Period.ending(today, DEFAULT_DAYS),
        "This month": Period(today.replace(day=1), today),
        "Last month": Period(end_of_last_month.replace(day=1), end_of_last_month),
    }
