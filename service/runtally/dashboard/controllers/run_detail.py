"""One run's page, with its forms to answer and to cancel."""

from typing import Any

from litestar import Controller, Response, get, post
from litestar.params import FromPath

from runtally.contract.codec.json_text import is_heavy
from runtally.contract.codec.payloads import parse_payload
from runtally.contract.codec.requests import convert_request, parse_json
from runtally.contract.commands import AnswerRun, CancelRun
from runtally.contract.credits import LedgerQuery
from runtally.contract.errors import InvalidRequest, RuntallyError
from runtally.contract.results import ResultsQuery, ResultStatus
from runtally.contract.run_queries import RunsQuery
from runtally.contract.runs import LIVE_STATUSES, Run
from runtally.contract.verdicts import CompareQuery
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.guards import require_csrf_token, require_session
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest, validate
from runtally.dashboard.responses import HtmlPage, see_other
from runtally.dashboard.timeline import MILESTONES, build_timeline
from runtally.engine.service import Caller
from runtally.features.credits.service import list_ledger
from runtally.features.gate.service import compare_runs
from runtally.features.results.listing import list_results
from runtally.features.runs import commands
from runtally.features.runs.activity import list_milestones
from runtally.features.runs.listing import list_runs
from runtally.features.runs.service import get_run, submit_command

LISTED_CHILDREN = 20
RESULTS_PER_PAGE = 50
TIMELINE_EVENTS = 200
TIMELINE_LEDGER_ENTRIES = 1_000

RESULT_VIEWS = {
    "failures": [ResultStatus.FAILED, ResultStatus.ERROR],
    "pending": [ResultStatus.PENDING],
    "skipped": [ResultStatus.SKIPPED],
    "all": [],
}


class RunDetailController(Controller):
    path = DASHBOARD_PATH + "/runs/{run_id:str}"
    guards = [require_session]

    @get()
    async def show_run(
        self, request: DashboardRequest, viewer: CurrentViewer, run_id: FromPath[str]
    ) -> HtmlPage:
        context = await _run_context(request, viewer.caller, run_id)
        return HtmlPage("run.html", context=context | {"error": None, "draft": {}})

    @post(guards=[require_csrf_token])
    async def answer_or_cancel(
        self, request: DashboardRequest, viewer: CurrentViewer, run_id: FromPath[str]
    ) -> Response[bytes]:
        """Sends the form's command. If it is rejected, shows the page again with what was typed."""
        form = await request.form_fields()
        try:
            run = await _send_command(viewer.caller, run_id, form)
        except RuntallyError as error:
            context = await _run_context(request, viewer.caller, run_id)
            context |= {"error": error.detail, "draft": form}
            return HtmlPage("run.html", context=context, status_code=error.status)
        return see_other(f"{request.root}/runs/{run.id}")


async def _send_command(caller: Caller, run_id: str, form: dict[str, str]) -> Run:
    match form.get("command"):
        case "answer":
            # The id is sent as JSON, because browsers rewrite line endings in form fields.
            question_id = parse_json(form.get("question", "").encode())
            value = await _parse_answer(caller, form)
            body = {"id": question_id, "answer": value, "answered_by": caller.key.name}
            answer = convert_request(body, AnswerRun, dirty=True)
            return (await submit_command(caller, run_id, commands.answer, answer)).value
        case "cancel":
            cancel = validate(CancelRun, reason=form.get("reason"), force="force" in form)
            return (await submit_command(caller, run_id, commands.cancel, cancel)).value
    raise InvalidRequest("`command` must be `answer` or `cancel`.")


async def _parse_answer(caller: Caller, form: dict[str, str]) -> Any:
    text = form.get("answer", "")
    if not text.strip():
        raise InvalidRequest("Write an answer first.")
    if "json" not in form:
        return text
    document = text.encode()
    return (
        await caller.offload(parse_payload, document)
        if is_heavy(document)
        else parse_json(document)
    )


async def _run_context(request: DashboardRequest, caller: Caller, run_id: str) -> dict[str, Any]:
    run = await get_run(caller, run_id)
    children = await list_runs(caller, RunsQuery(parent_run_id=run.id, limit=LISTED_CHILDREN))
    events = await list_milestones(caller, run.id, list(MILESTONES), TIMELINE_EVENTS)
    ledger = await list_ledger(caller, LedgerQuery(run_id=run.id, limit=TIMELINE_LEDGER_ENTRIES))
    return {
        "run": run,
        "children": children,
        "timeline": build_timeline(run, events, ledger.items[::-1]),
        "timeline_truncated": bool(ledger.next_cursor) or len(events) == TIMELINE_EVENTS,
        "live_updates": any(each.status in LIVE_STATUSES for each in (run, *children.items)),
        **await _test_results_context(request, caller, run),
    }


async def _test_results_context(
    request: DashboardRequest, caller: Caller, run: Run
) -> dict[str, Any]:
    if run.tests is None:
        return {}
    params = request.query_fields()
    view = params.get("results")
    if view not in RESULT_VIEWS:
        view = "failures" if run.tests.failed + run.tests.errored else "all"
    query = validate(
        ResultsQuery,
        status=RESULT_VIEWS[view],
        name=params.get("name"),
        cursor=params.get("cursor"),
        limit=RESULTS_PER_PAGE,
    )
    # A live run is not compared: its page is fetched repeatedly, and its verdict is not final.
    comparison = None
    if run.ended_at is not None:
        comparison = await compare_runs(
            caller, run.id, validate(CompareQuery, base=params.get("base"))
        )
    return {
        "results": await list_results(caller, run.id, query),
        "results_query": query,
        "results_view": view,
        "comparison": comparison,
        "base": params.get("base"),
    }
