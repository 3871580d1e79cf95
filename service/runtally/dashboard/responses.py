"""Page and redirect responses, and the headers that every response carries."""

from typing import Any

from litestar import MediaType, Request
from litestar.response import Redirect, Template
from litestar.status_codes import HTTP_303_SEE_OTHER

from runtally.contract.workspaces import Scope
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest

RESPONSE_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "cache-control": "no-store",
    "cross-origin-opener-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class HtmlPage(Template):
    """A template response that also gets the variables of `base.html`."""

    def create_template_context(self, request: Request[Any, Any, Any]) -> dict[str, Any]:
        request = DashboardRequest(request.scope)  # an exception handler's is a plain `Request`
        context: dict[str, Any] = {
            "root": request.root,
            "docs_url": request.root.removesuffix(DASHBOARD_PATH) + "/docs",
            "page_url": request.page_url,
            "error": None,
            "draft": {},
            "cut_short_ids": (),
        }
        if viewer := request.state.get("viewer"):
            context |= {
                "workspace": viewer.workspace,
                "key_name": viewer.caller.key.name,
                "scope": viewer.caller.key.scope,
                "can_write": viewer.caller.key.scope is not Scope.READ,
                "token": request.csrf_token,
                "now": viewer.now,
            }
        return context | super().create_template_context(request)


def see_other(url: str, **options: Any) -> Redirect:
    return Redirect(url, status_code=HTTP_303_SEE_OTHER, media_type=MediaType.HTML, **options)
