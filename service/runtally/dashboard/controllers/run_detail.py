"""One run's page, and its forms: to answer, cancel, annotate and void."""

from functools import partial
from typing import Any

from litestar import Controller, Response, get, post
from litestar.params import FromPath

from runtally.contract.codec.json_text import is_heavy
from runtally.contract.codec.payloads import parse_payload
from runtally.contract.codec.requests import convert_request, parse_json
from runtally.contract.commands import AnswerRun, CancelRun, UpdateRun, VoidRun
from runtally.contract.errors import InvalidRequest
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.forms import Form, FormHandler, exact_field, stripped, submit_form
from runtally.dashboard.guards import require_csrf_token, require_session
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest, validate
from runtally.dashboard.responses import HtmlPage
from runtally.dashboard.run_page import run_page
from runtally.engine.service import Caller
from runtally.features.runs import commands
from runtally.features.runs.service import submit_command, update_run


class RunDetailController(Controller):
    path = DASHBOARD_PATH + "/runs/{run_id:str}"
    guards = [require_session]

    @get()
    async def show_run(
        self, request: DashboardRequest, viewer: CurrentViewer, run_id: FromPath[str]
    ) -> HtmlPage:
        return await run_page(request, viewer, run_id)

    @post(guards=[require_csrf_token])
    async def change_run(
        self, request: DashboardRequest, viewer: CurrentViewer, run_id: FromPath[str]
    ) -> Response[Any]:
        handlers: dict[str, FormHandler] = {
            name: partial(handler, viewer.caller, run_id) for name, handler in _HANDLERS.items()
        }
        return await submit_form(request, handlers, partial(run_page, request, viewer, run_id))


async def _answer(caller: Caller, run_id: str, form: Form) -> None:
    question_id, value = exact_field(form, "question"), await _parse_answer(caller, form)
    body = {"id": question_id, "answer": value, "answered_by": caller.key.name}
    answer = convert_request(body, AnswerRun, dirty=True)
    await submit_command(caller, run_id, commands.answer, answer)


async def _parse_answer(caller: Caller, form: Form) -> Any:
    text = form.get("answer", "")
    if not text.strip():
        raise InvalidRequest("Write an answer first.")
    if "json" not in form:
        return text
    document = text.encode()
    try:
        if is_heavy(document):
            return await caller.offload(parse_payload, document)
        return parse_json(document)
    except InvalidRequest as error:
        raise InvalidRequest(error.detail.replace("The body", "The answer")) from None


async def _cancel(caller: Caller, run_id: str, form: Form) -> None:
    cancel = validate(CancelRun, reason=stripped(form, "reason"), force="force" in form)
    await submit_command(caller, run_id, commands.cancel, cancel)


async def _void(caller: Caller, run_id: str, form: Form) -> None:
    void = validate(VoidRun, reason=stripped(form, "reason"))
    await submit_command(caller, run_id, commands.void, void)


async def _annotate(caller: Caller, run_id: str, form: Form) -> None:
    key = exact_field(form, "annotation") if "annotation" in form else stripped(form, "new_key")
    if not isinstance(key, str):
        raise InvalidRequest("Give the annotation a key.")
    value = None if "remove" in form else form.get("value", "")
    await update_run(caller, run_id, validate(UpdateRun, annotations={key: value}))


_HANDLERS = {"answer": _answer, "cancel": _cancel, "void": _void, "annotate": _annotate}
