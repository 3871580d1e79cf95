"""An agent's tests, and one test's history with the forms that mark it."""

from datetime import timedelta
from functools import partial
from typing import Any

from litestar import Controller, Response, get, post
from litestar.params import FromPath

from runtally.contract.base import PageQuery
from runtally.contract.errors import InvalidRequest, NotFound
from runtally.contract.marks import MARKS_PER_AGENT, MarkTest
from runtally.contract.result_history import ResultHistoryQuery
from runtally.contract.verdicts import AgentTestsQuery, TestHistory, TestSort
from runtally.dashboard.dependencies import CurrentViewer
from runtally.dashboard.forms import Form, exact_field, stripped, submit_form
from runtally.dashboard.guards import require_csrf_token, require_session
from runtally.dashboard.rankings import load_ranking
from runtally.dashboard.request import DASHBOARD_PATH, DashboardRequest, Viewer, validate
from runtally.dashboard.responses import HtmlPage
from runtally.engine.service import Caller
from runtally.features.gate.agent_tests import list_agent_tests
from runtally.features.gate.marking import delete_mark, list_marks, mark_test
from runtally.features.gate.result_history import get_test_history
from runtally.features.workspaces.agents import get_agent

TESTS_PER_PAGE = 50
RESULTS_PER_PAGE = 50
SEARCHED_CANDIDATES = 100
MARK_DAYS = ("7", "30", "90")


class AgentTestsController(Controller):
    path = DASHBOARD_PATH + "/agents/{agent_id:str}"
    guards = [require_session]

    @get("/tests")
    async def show_tests(
        self, request: DashboardRequest, viewer: CurrentViewer, agent_id: FromPath[str]
    ) -> HtmlPage:
        params, agent = request.query_fields(), await get_agent(viewer.caller, agent_id)
        query = validate(
            AgentTestsQuery,
            name=dict(request.query_items()).get("name"),
            **{name: params.get(name) for name in ("branch", "search", "cursor")},
            limit=TESTS_PER_PAGE,
        )
        sort = params.get("sort", TestSort.FAILING)
        ranking = await load_ranking(viewer.caller, agent.id, sort, query)
        context = {"agent": agent, "query": query, "ranking": ranking}
        return HtmlPage("agent_tests.html", context=context)

    @get("/test")
    async def show_test(
        self, request: DashboardRequest, viewer: CurrentViewer, agent_id: FromPath[str]
    ) -> HtmlPage:
        return await _test_page(request, viewer, agent_id)

    @post("/test", guards=[require_csrf_token])
    async def change_mark(
        self, request: DashboardRequest, viewer: CurrentViewer, agent_id: FromPath[str]
    ) -> Response[Any]:
        agent = await get_agent(viewer.caller, agent_id)  # marking would register an unknown one

        async def mark(form: Form) -> None:
            days = form.get("days")
            body = validate(
                MarkTest,
                suite=exact_field(form, "suite"),
                name=exact_field(form, "test"),
                variant=None if "every_variant" in form else exact_field(form, "variant"),
                mark=form.get("mark"),
                reason=stripped(form, "reason"),
            )
            if days in MARK_DAYS:
                body.expires_at = viewer.now + timedelta(days=int(days))
            await mark_test(viewer.caller, agent.id, body)

        async def unmark(form: Form) -> None:
            await delete_mark(viewer.caller, agent.id, form.get("id", ""))

        show = partial(_test_page, request, viewer, agent_id)
        return await submit_form(request, {"mark": mark, "unmark": unmark}, show)


async def _test_page(request: DashboardRequest, viewer: Viewer, agent_id: str) -> HtmlPage:
    caller, params = viewer.caller, dict(request.query_items())
    agent = await get_agent(caller, agent_id)
    query = validate(
        ResultHistoryQuery,
        name=params.get("name"),
        **{
            name: params.get(name) or None
            for name in ("test", "suite", "variant", "branch", "cursor")
        },
        limit=RESULTS_PER_PAGE,
    )
    history, suite, name, variant, candidates = None, query.suite, query.test, query.variant, []
    try:
        history = await get_test_history(caller, agent.id, query)
        suite, name, variant = history.suite, history.name, history.variant
    except NotFound:  # as for a test that a pull request adds, which can still be marked
        pass
    except InvalidRequest:  # several tests match, as they do a mark for every variant
        if not (candidates := await _tests_with_name(caller, agent.id, query)):
            raise
    marks = await list_marks(caller, agent.id, PageQuery(limit=MARKS_PER_AGENT))
    context = {
        "agent": agent,
        "query": query,
        "test": {"suite": suite, "name": name, "variant": variant},
        "history": history,
        "candidates": candidates,
        "marks": [
            mark
            for mark in marks.items
            if (mark.suite, mark.name) == (suite, name) and mark.variant in (None, variant)
        ],
        "mark_days": MARK_DAYS,
    }
    return HtmlPage("test.html", context=context)


async def _tests_with_name(
    caller: Caller, agent_id: str, query: ResultHistoryQuery
) -> list[TestHistory]:
    search = AgentTestsQuery(
        name=query.name, branch=query.branch, search=query.test, limit=SEARCHED_CANDIDATES
    )
    found = (await list_agent_tests(caller, agent_id, search)).items
    return [test for test in found if test.name == query.test and query.suite in (None, test.suite)]
