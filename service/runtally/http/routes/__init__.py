"""Every route of the API. A module's docstring is its routes' tag in the OpenAPI document."""

from runtally.http.routes import (
    alerts,
    audits,
    credits,
    customers,
    events,
    health,
    marks,
    prices,
    results,
    runs,
    stats,
    traces,
    usage,
    verdicts,
    webhooks,
    workspaces,
)
from runtally.http.routes.run_commands import COMMAND_ROUTES
from runtally.http.routing import Route

_MODULES = (
    *(runs, stats, events, webhooks, alerts, traces, credits, prices, customers, usage),
    *(results, verdicts, marks, audits, workspaces, health),
)
_TAGS = [module.__doc__ for module in _MODULES]
_DECLARED = [
    each for module in _MODULES for each in vars(module).values() if isinstance(each, Route)
]

ROUTES = sorted(_DECLARED + COMMAND_ROUTES, key=lambda route: _TAGS.index(route.tag))
