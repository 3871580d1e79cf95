"""Handles a page's forms, each of which names its `command` in a hidden field."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from litestar import Response

from runtally.contract.codec.requests import parse_json
from runtally.contract.errors import InvalidRequest, RuntallyError
from runtally.dashboard.error_messages import explain
from runtally.dashboard.filters import digest
from runtally.dashboard.request import DashboardRequest
from runtally.dashboard.responses import HtmlPage, see_other
from runtally.engine.service import Caller

Form = dict[str, str]
# Returns what the page is to show once, such as a new secret, or else None.
FormHandler = Callable[[Form], Awaitable[dict[str, Any] | None]]


async def submit_form(
    request: DashboardRequest,
    handlers: Mapping[str, FormHandler],
    show: Callable[[], Awaitable[HtmlPage]],
) -> Response[Any]:
    """Runs the form's command. If it is rejected, shows the page again with what was typed."""
    form = await request.form_fields()
    status = None
    try:
        if (handler := handlers.get(form.get("command", ""))) is None:
            raise InvalidRequest("This page has no such form. Reload it, and try again.")
        if (shown := await handler(form)) is None:
            return see_other(request.page_url)
    except RuntallyError as error:
        shown, status = {"error": explain(error), "draft": form}, error.status
    page = await show()
    page.context, page.status_code = page.context | shown, status or page.status_code
    return page


def exact_field(form: Form, name: str) -> Any:
    """Reads a hidden field that is sent as JSON, because browsers rewrite line endings."""
    return parse_json(form.get(name, "").encode())


def with_idempotency_key(caller: Caller, form: Form) -> Caller:
    """Makes a form safe to send again, as reloading the page that shows its secret does.

    The key covers every field, so a form that is changed and sent again is a new request.
    """
    fields = {"form_id": str(uuid4())} | form
    return replace(caller, idempotency_key=f"form:{digest(urlencode(fields))}")


def stripped(form: Form, name: str) -> str | None:
    return form.get(name, "").strip() or None
