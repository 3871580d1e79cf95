"""Lets pages of the listed origins call the API from a browser.

Litestar's own CORS layer is inside the handler that API routes and shed requests never reach.
"""

from collections.abc import Awaitable, Collection
from typing import Any

ANY_ORIGIN = "*"

_REPLY_HEADERS = [
    (b"access-control-expose-headers", b"content-disposition, retry-after, x-request-id"),
]
_PREFLIGHT_HEADERS = [
    (b"access-control-allow-methods", b"GET, POST, PUT, PATCH, DELETE"),
    (b"access-control-max-age", b"7200"),
]


class CorsMiddleware:
    """Covers the API alone, and never allows cookies, so the dashboard stays same-origin."""

    def __init__(self, app: Any, origins: Collection[str]) -> None:
        self._app = app
        self._origins = {origin.encode() for origin in origins}
        self._allows_any = ANY_ORIGIN in origins

    def __call__(self, scope: Any, receive: Any, send: Any) -> Awaitable[None]:
        if scope["type"] == "http" and scope["path"].startswith("/v1/"):
            send = _with_headers(send, self._headers(scope["method"], dict(scope["headers"])))
        reply: Awaitable[None] = self._app(scope, receive, send)
        return reply

    def _headers(self, method: str, sent: dict[bytes, bytes]) -> list[tuple[bytes, bytes]]:
        headers, origin = [(b"vary", b"origin")], sent.get(b"origin")
        if origin is None or not (self._allows_any or origin in self._origins):
            return headers
        headers.append((b"access-control-allow-origin", origin))
        if method != "OPTIONS":
            return headers + _REPLY_HEADERS
        # Any header is allowed, since tracing libraries add their own.
        requested = sent.get(b"access-control-request-headers", b"authorization")
        return [*headers, *_PREFLIGHT_HEADERS, (b"access-control-allow-headers", requested)]


def _with_headers(send: Any, headers: list[tuple[bytes, bytes]]) -> Any:
    def send_with_headers(message: Any) -> Any:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *headers]
        return send(message)

    return send_with_headers
