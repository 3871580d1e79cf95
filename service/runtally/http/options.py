"""Answers OPTIONS with all the methods of a path.

Litestar's own OPTIONS handler lists only the first handler registered for the path, and runs
behind that handler's guards.
"""

from collections import defaultdict
from collections.abc import Sequence

from litestar import HttpMethod, Response, Router
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute
from litestar.status_codes import HTTP_204_NO_CONTENT


def with_options(
    handlers: Sequence[HTTPRouteHandler], router: Router
) -> list[HTTPRouteHandler | Router]:
    """Returns the handlers and the router, with an OPTIONS handler for each of their paths."""
    methods: defaultdict[str, set[str]] = defaultdict(lambda: {"OPTIONS"})
    for handler in handlers:
        for path in handler.paths:
            methods[path].update(handler.http_methods)
    _remove_generated_handlers(router)
    for path, by_method in router.route_handler_method_map.items():
        methods[path].update(by_method)
    # The OPTIONS handlers are registered first, so that Litestar adds none of its own.
    return [*(_options(path, allowed) for path, allowed in methods.items()), *handlers, router]


def _remove_generated_handlers(router: Router) -> None:
    """Removes the handlers that Litestar adds by itself: OPTIONS, and HEAD for static files."""
    for route in router.routes:
        assert isinstance(route, HTTPRoute)
        route.route_handlers = [
            handler
            for handler in route.route_handlers
            if handler.http_methods - {"OPTIONS", "HEAD"}
        ]


def _options(path: str, methods: set[str]) -> HTTPRouteHandler:
    async def list_methods() -> Response[None]:
        return Response(None, headers={"allow": ", ".join(sorted(methods))})

    return HTTPRouteHandler(path, http_method=HttpMethod.OPTIONS, status_code=HTTP_204_NO_CONTENT)(
        list_methods
    )
