"""Builds the Litestar application."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from litestar import Litestar, Request, Response
from litestar.exceptions import HTTPException

from runtally.contract.errors import InvalidRequest, MethodNotAllowed, NotFound, RuntallyError
from runtally.dashboard.router import create_dashboard_router
from runtally.dashboard.templating import create_template_config
from runtally.http.context import PROBLEM, PROBLEM_KEY, encode
from runtally.http.dispatch import dispatch_directly
from runtally.http.escaped_paths import keep_escaped_slashes
from runtally.http.options import with_options
from runtally.http.reference import REFERENCE_ROUTES
from runtally.http.routes import ROUTES
from runtally.http.routing import handler
from runtally.server.cors import CorsMiddleware
from runtally.server.logs import configure_logs
from runtally.server.loops import background_loops
from runtally.server.mcp_route import mcp_route
from runtally.server.metrics import Exporter
from runtally.server.middleware import RequestMiddleware
from runtally.server.service import open_service
from runtally.server.settings import Settings
from runtally.server.shutdown import on_stop_signal


def create_app(settings: Settings | None = None) -> Litestar:
    """Creates one worker process's application. The database must be migrated already."""
    config = settings or Settings.from_environment()
    configure_logs()
    exporter = Exporter(config.metrics_token)

    @asynccontextmanager
    async def lifespan(app: Litestar) -> AsyncIterator[None]:
        async with open_service(config) as service, background_loops(service, exporter):
            app.state.service = service
            with on_stop_signal(partial(app.state.middleware.stop, service)):
                yield

    return build_app(exporter, config.log_requests, config.cors_origins, lifespan=[lifespan])


def build_app(
    exporter: Exporter | None = None,
    log_requests: bool = False,
    cors_origins: Collection[str] = (),
    **options: Any,
) -> Litestar:
    """Builds the routes without opening a `Service`. They expect one in `app.state.service`."""
    handlers = [
        *map(handler, ROUTES),
        *map(handler, REFERENCE_ROUTES),
        handler(mcp_route),
        handler((exporter or Exporter(token=None)).route()),
    ]
    app = Litestar(
        route_handlers=with_options(handlers, create_dashboard_router()),
        template_config=create_template_config(),
        exception_handlers={HTTPException: _routing_error},
        openapi_config=None,
        logging_config=None,
        **options,
    )
    app.asgi_handler = app.state.middleware = RequestMiddleware(
        keep_escaped_slashes(dispatch_directly(app)), log_requests
    )
    if cors_origins:
        app.asgi_handler = CorsMiddleware(app.asgi_handler, cors_origins)
    return app


def _routing_error(request: Request[Any, Any, Any], cause: HTTPException) -> Response[bytes]:
    """Converts Litestar's own errors, such as an unknown route, to problem responses."""
    error: RuntallyError = InvalidRequest(cause.detail)
    if cause.status_code == NotFound.status:
        error = NotFound("There is no such route. /docs lists them all.")
    elif cause.status_code == MethodNotAllowed.status:
        error = MethodNotAllowed(f"This path does not take {request.method}. See /docs.")
    request.scope[PROBLEM_KEY] = (error.code, error.detail)  # type: ignore[literal-required]
    return Response(
        encode(error.problem), status_code=error.status, media_type=PROBLEM, headers=cause.headers
    )
