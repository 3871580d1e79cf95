"""Assembles the dashboard's routes."""

from litestar import Router, get
from litestar.response import Redirect

from runtally.contract.errors import NotFound
from runtally.dashboard.controllers.agent_tests import AgentTestsController
from runtally.dashboard.controllers.agents import AgentsController
from runtally.dashboard.controllers.customers import CustomersController
from runtally.dashboard.controllers.run_detail import RunDetailController
from runtally.dashboard.controllers.run_list import RunListController
from runtally.dashboard.controllers.settings import SettingsController
from runtally.dashboard.controllers.sign_in import SignInController
from runtally.dashboard.controllers.spend import SpendController
from runtally.dashboard.controllers.webhooks import WebhookController
from runtally.dashboard.dependencies import DEPENDENCIES
from runtally.dashboard.exception_handlers import EXCEPTION_HANDLERS
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest
from runtally.dashboard.responses import RESPONSE_HEADERS, see_other
from runtally.dashboard.static_files import create_static_router


@get("/")
async def redirect_to_dashboard(request: DashboardRequest) -> Redirect:
    return see_other(request.root)


@get(DASHBOARD_PATH + "/{rest:path}")
async def page_not_found() -> None:
    raise NotFound("The dashboard has no such page.")


def create_dashboard_router() -> Router:
    """The application must also be given `templating.create_template_config()`."""
    return Router(
        "/",
        route_handlers=[
            redirect_to_dashboard,
            SignInController,
            RunListController,
            RunDetailController,
            AgentsController,
            AgentTestsController,
            SpendController,
            CustomersController,
            SettingsController,
            WebhookController,
            create_static_router(),
            page_not_found,
        ],
        request_class=DashboardRequest,
        dependencies=DEPENDENCIES,
        exception_handlers=EXCEPTION_HANDLERS,
        response_headers=RESPONSE_HEADERS,
    )
