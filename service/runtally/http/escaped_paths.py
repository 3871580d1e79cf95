"""Keeps an escaped slash inside its path segment.

Litestar routes on the decoded path, where `%2F` has become a separator: `/holds/%2F` would reach
`/holds`, and `/agents/a%2F` the agent `a`.
"""

from collections.abc import Awaitable
from urllib.parse import unquote

from litestar.types import ASGIApp, Receive, Scope, Send


def keep_escaped_slashes(router: ASGIApp) -> ASGIApp:
    """Leaves `/` and `%` escaped in the API's paths. `routing.handler` decodes the parameters."""

    def app(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if b"%" in scope.get("raw_path", b"") and scope["path"].lstrip("/").startswith("v1/"):
            segments = map(unquote, scope["raw_path"].split(b"/"))
            scope["path"] = "/".join(s.replace("%", "%25").replace("/", "%2F") for s in segments)
        return router(scope, receive, send)

    return app
