"""Signing in and out, and checking that a tab is still signed in."""

import re
from urllib.parse import quote, unquote

from litestar import Controller, Response, get, post
from litestar.datastructures import Cookie
from litestar.response import Redirect

from runtally.contract.errors import Forbidden, Unauthenticated
from runtally.dashboard.guards import require_own_form, require_same_origin
from runtally.dashboard.request import DASHBOARD_PATH, SESSION_COOKIE, DashboardRequest
from runtally.dashboard.responses import HtmlPage, see_other

SESSION_LIFETIME_S = 14 * 86_400
SECTIONS = "runs|agents|spend|customers|settings"


class SignInController(Controller):
    path = DASHBOARD_PATH

    @get("/sign-in")
    async def show_form(self, request: DashboardRequest) -> HtmlPage:
        next_url = _safe_next_url(request.root, request.query_fields().get("next", ""))
        return HtmlPage("sign_in.html", context={"next": next_url})

    @post("/sign-in", guards=[require_same_origin])
    async def sign_in(self, request: DashboardRequest) -> Response[bytes]:
        form = await request.form_fields()
        api_key = form.get("key", "").strip()
        next_url = _safe_next_url(request.root, form.get("next", ""))
        try:
            await request.authenticate(api_key)
        except (Unauthenticated, Forbidden) as error:
            context = {"next": next_url, "error": error.detail if api_key else "Paste an API key."}
            return HtmlPage("sign_in.html", context=context, status_code=error.status)
        return see_other(next_url, cookies=[_session_cookie(request, api_key, SESSION_LIFETIME_S)])

    @get("/session")
    async def identify_session(self, request: DashboardRequest) -> str:
        """Tells `page.js` which sign-in the cookie now holds."""
        await request.authenticate(request.api_key)
        return request.csrf_token

    @post("/sign-out", guards=[require_own_form])
    async def sign_out(self, request: DashboardRequest) -> Redirect:
        # A cross-site POST arrives without the cookie, and must not be able to clear it.
        cookies = [_session_cookie(request, "", 0)] if request.api_key else []
        return see_other(f"{request.root}/sign-in", cookies=cookies)


def _session_cookie(request: DashboardRequest, value: str, max_age_s: int) -> Cookie:
    return Cookie(
        key=SESSION_COOKIE,
        value=value,
        max_age=max_age_s,
        path=request.root,
        httponly=True,
        samesite="lax",  # not strict, so that a link from a CI job or a chat opens signed in
        secure=request.is_https,
    )


def _safe_next_url(root: str, url: str) -> str:
    """Returns the URL if it is a dashboard page, and else the root, to prevent open redirects."""
    url = quote(url, safe="/?&=%+:,")
    path = unquote(url.partition("?")[0])
    is_page = re.fullmatch(re.escape(root) + rf"(/({SECTIONS})(/[^/\\]+){{0,2}})?/?", path)
    return url if is_page and url.startswith(root) and "/.." not in path else root
