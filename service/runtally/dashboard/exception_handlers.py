"""Turns exceptions into error pages."""

import logging
import math
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException
from litestar.types import ExceptionHandlersMap

from runtally.contract.errors import RuntallyError, Unauthenticated
from runtally.dashboard.error_messages import explain
from runtally.dashboard.request import DashboardRequest
from runtally.dashboard.responses import RESPONSE_HEADERS, HtmlPage, see_other

AnyRequest = Request[Any, Any, Any]

log = logging.getLogger(__name__)


def _error_page(request: AnyRequest, error: RuntallyError) -> HtmlPage:
    headers = dict(RESPONSE_HEADERS)  # a router's headers do not apply to its exception handlers
    if error.retry_after_s is not None:
        headers["retry-after"] = str(math.ceil(error.retry_after_s))
    context = {
        "problem": error.problem,
        "error": explain(error),
        "unsent_answer": _unsent_answer(request),
    }
    return HtmlPage("error.html", context=context, status_code=error.status, headers=headers)


def _signed_out(request: AnyRequest, _: Unauthenticated) -> Response[Any]:
    """Redirects to the sign-in form, unless that would lose an answer that the user typed."""
    if _unsent_answer(request):
        return _error_page(request, Unauthenticated("You are no longer signed in."))
    page = DashboardRequest(request.scope)
    return see_other(
        f"{page.root}/sign-in", query_params={"next": page.page_url}, headers=RESPONSE_HEADERS
    )


def _internal_error(request: AnyRequest, error: Exception) -> HtmlPage:
    log.error("%s %s failed", request.method, request.scope["path_template"], exc_info=error)
    request.state.pop("viewer", None)  # rendering the viewer's header may be what failed
    return _error_page(request, RuntallyError("The service failed; its log has the cause."))


def _unsent_answer(request: AnyRequest) -> str | None:
    answer: str | None = request.state.get("form", {}).get("answer")
    return answer


EXCEPTION_HANDLERS: ExceptionHandlersMap = {
    Unauthenticated: _signed_out,
    RuntallyError: _error_page,
    HTTPException: _internal_error,  # overrides the application's handler, which replies in JSON
    Exception: _internal_error,
}
