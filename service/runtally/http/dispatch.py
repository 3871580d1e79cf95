"""Calls an API route as soon as Litestar's router has found it.

API routes parse their own requests and handle their own errors. Litestar's layers for those jobs
would add a seventh to a heartbeat's cost.
"""

import re
from collections.abc import Awaitable
from typing import Any

from litestar import Litestar
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp, Receive, Send
from litestar.utils import normalize_path

# The key of a handler's `opt` that holds its ASGI application.
DIRECT_KEY = "runtally.direct"

_PLAIN_HOST = re.compile(rb"[\w.:\[\]-]*")


def dispatch_directly(app: Litestar) -> ASGIApp:
    """Leaves the dashboard, and any request that Litestar may reject, to Litestar's handler."""
    find_route, litestar = app.asgi_router.handle_routing, app.asgi_handler

    def dispatch(scope: Any, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] != "http" or scope.get("root_path") or _has_unusual_host(scope):
            return litestar(scope, receive, send)
        try:
            _, handler, path, parameters, template = find_route(
                normalize_path(scope["path"]), scope["method"]
            )
        except HTTPException:
            return litestar(scope, receive, send)
        direct: ASGIApp | None = handler.opt.get(DIRECT_KEY)
        if direct is None:
            return litestar(scope, receive, send)
        scope["path"], scope["path_params"], scope["path_template"] = path, parameters, template
        return direct(scope, receive, send)

    return dispatch


def _has_unusual_host(scope: Any) -> bool:
    for name, value in scope["headers"]:
        if name == b"host":
            return not _PLAIN_HOST.fullmatch(value)
    return False
