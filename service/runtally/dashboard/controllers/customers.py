"""The list of customers, and one customer's page."""

from litestar import Controller, get
from litestar.params import FromPath

from runtally.contract.credits import UsageQuery
from runtally.contract.customers import CustomersQuery
from runtally.contract.run_queries import RunsQuery
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.guards import require_session
from runtally.dashboard.periods import Period
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest
from runtally.dashboard.responses import HtmlPage
from runtally.dashboard.spend_reports import load_spend_chart
from runtally.features.customers.service import get_customer, list_customers
from runtally.features.runs.listing import list_runs

CUSTOMERS_PER_PAGE = 100
RECENT_RUNS = 20
CHARTED_DAYS = 30


class CustomersController(Controller):
    path = DASHBOARD_PATH + "/customers"
    guards = [require_session]

    @get()
    async def show_customers(self, request: DashboardRequest, viewer: CurrentViewer) -> HtmlPage:
        cursor = request.query_fields().get("cursor")
        query = CustomersQuery(cursor=cursor, limit=CUSTOMERS_PER_PAGE)
        customers = await list_customers(viewer.caller, query)
        return HtmlPage("customers.html", context={"customers": customers, "cursor": cursor})

    @get("/{customer_id:str}")
    async def show_customer(self, viewer: CurrentViewer, customer_id: FromPath[str]) -> HtmlPage:
        caller, period = viewer.caller, Period.ending(viewer.now.date(), CHARTED_DAYS)
        customer = await get_customer(caller, customer_id)
        spend = await load_spend_chart(caller, UsageQuery(customer=customer.id), period, "role")
        recent = await list_runs(caller, RunsQuery(customer=customer.id, limit=RECENT_RUNS))
        context = {"customer": customer, "period": period, "spend": spend, "recent": recent}
        return HtmlPage("customer.html", context=context)
