"""One async method per API route. `Client` wraps them as blocking methods."""

from runtally.client.routes.alerts import AlertRoutes
from runtally.client.routes.audits import AuditRoutes
from runtally.client.routes.credits import CreditRoutes
from runtally.client.routes.customers import CustomerRoutes
from runtally.client.routes.events import EventRoutes
from runtally.client.routes.marks import MarkRoutes
from runtally.client.routes.prices import PriceRoutes
from runtally.client.routes.results import ResultRoutes
from runtally.client.routes.runs import RunRoutes
from runtally.client.routes.verdicts import VerdictRoutes
from runtally.client.routes.webhooks import WebhookRoutes
from runtally.client.routes.workspace import WorkspaceRoutes


class Routes(
    RunRoutes,
    CreditRoutes,
    PriceRoutes,
    CustomerRoutes,
    ResultRoutes,
    VerdictRoutes,
    MarkRoutes,
    EventRoutes,
    WebhookRoutes,
    AlertRoutes,
    WorkspaceRoutes,
    AuditRoutes,
):
    pass
