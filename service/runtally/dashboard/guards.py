"""Guards for the session and against cross-site request forgery.

The key's scope is checked by the services, as it is for the API.
"""

import hmac
from contextlib import suppress
from typing import Any

from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler

from runtally.contract.errors import Forbidden, RuntallyError
from runtally.contract.workspaces import Scope
from runtally.dashboard.request import DashboardRequest, Viewer
from runtally.features.runs.activity import current_time
from runtally.features.workspaces.service import get_workspace

Connection = ASGIConnection[Any, Any, Any, Any]


async def require_session(request: Connection, _: BaseRouteHandler) -> None:
    """Authenticates the key in the session cookie, and stores the `Viewer`."""
    assert isinstance(request, DashboardRequest)
    try:
        caller = await request.authenticate(request.api_key)
        # Read before the page's data, so that waiting from its `last_seq` misses no change.
        workspace = await get_workspace(caller)
        request.state.viewer = Viewer(caller, workspace, await current_time(caller))
    except Exception:
        # The error page shows what the user typed, and an exception handler cannot read a body.
        if request.method == "POST" and request.is_same_origin:
            with suppress(RuntallyError):
                await request.form_fields()
        raise


async def require_admin(request: Connection, _: BaseRouteHandler) -> None:
    """Comes after `require_session`."""
    if (scope := request.state.viewer.caller.key.scope) is not Scope.ADMIN:
        raise Forbidden(f"Settings need an admin key, and you are signed in with a {scope} key.")


async def require_same_origin(request: Connection, _: BaseRouteHandler) -> None:
    assert isinstance(request, DashboardRequest)
    if not request.is_same_origin:
        raise Forbidden("This form was sent from another site, so nothing was done.")


async def require_own_form(request: Connection, handler: BaseRouteHandler) -> None:
    """Accepts a form that the browser says is ours, even if it is from an earlier sign-in."""
    guard = require_same_origin if "origin" in request.headers else require_csrf_token
    await guard(request, handler)


async def require_csrf_token(request: Connection, handler: BaseRouteHandler) -> None:
    """Requires a same-origin form with the session's token. Passes if there is no session."""
    assert isinstance(request, DashboardRequest)
    if not request.api_key:
        return
    await require_same_origin(request, handler)
    token = (await request.form_fields()).get("token", "")
    if not hmac.compare_digest(token.encode(), request.csrf_token.encode()):
        raise Forbidden(
            "This form is from another sign-in, so nothing was done. "
            "Go back, reload the page and send it again."
        )
