"""Serves the style sheets, the script and the icon, under URLs that change with their content."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from litestar import Router
from litestar.datastructures import MutableScopeHeaders
from litestar.handlers import BaseRouteHandler
from litestar.middleware import ASGIMiddleware
from litestar.static_files import create_static_files_router
from litestar.status_codes import HTTP_200_OK
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from runtally.contract.errors import NotFound
from runtally.dashboard.guards import Connection
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest
from runtally.dashboard.responses import RESPONSE_HEADERS

DIRECTORY = Path(__file__).parent / "static"
IMMUTABLE = "max-age=31536000, immutable"


def create_static_router() -> Router:
    return create_static_files_router(
        f"{DASHBOARD_PATH}/static",
        directories=[DIRECTORY],
        guards=[_require_known_file],
        middleware=[_FileHeaders()],
    )


def static_url(name: str) -> str:
    """Returns a file's URL under the dashboard's root. Browsers may cache it forever."""
    return f"/static/{name}?v={_versions()[name]}"


@cache
def _versions() -> dict[str, str]:
    return {path.name: sha256(path.read_bytes()).hexdigest()[:12] for path in DIRECTORY.iterdir()}


def _file_name(request: Connection) -> str:
    return str(request.path_params["file_path"]).removeprefix("/")


async def _require_known_file(request: Connection, _: BaseRouteHandler) -> None:
    """Keeps other names from the file system, where a NUL or a long name would cause a 500."""
    assert isinstance(request, DashboardRequest)
    version = _versions().get(_file_name(request))
    if version is None:
        raise NotFound("The dashboard has no such file.")
    # During an upgrade, an old replica may be asked for the new version.
    request.state.immutable = request.query_fields().get("v") == version


class _FileHeaders(ASGIMiddleware):
    """Adds the dashboard's headers, since a router's `response_headers` do not apply to files."""

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == HTTP_200_OK:
                headers = MutableScopeHeaders.from_message(message)
                headers.update(RESPONSE_HEADERS)
                if scope["state"]["immutable"]:
                    headers["cache-control"] = IMMUTABLE
            await send(message)

        await next_app(scope, receive, send_with_headers)
