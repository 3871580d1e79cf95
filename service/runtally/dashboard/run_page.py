"""Gathers what a run's page shows."""

from collections import Counter
from datetime import datetime
from typing import Any

from runtally.contract.credits import LedgerQuery, Pricing
from runtally.contract.results import ResultsQuery, ResultStatus
from runtally.contract.run_queries import RunsQuery
from runtally.contract.runs import Run, TestCounts
from runtally.contract.steps import StepsQuery
from runtally.contract.verdicts import CompareQuery
from runtally.dashboard.request import DashboardRequest, Viewer, validate
from runtally.dashboard.responses import HtmlPage
from runtally.dashboard.timeline import MILESTONES, build_timeline
from runtally.dashboard.waterfall import waterfall
from runtally.engine.service import Caller
from runtally.features.credits.service import list_ledger
from runtally.features.gate.service import compare_runs
from runtally.features.results.chunks import count_of
from runtally.features.results.listing import count_results, list_results
from runtally.features.results.rules.search import by_any_part
from runtally.features.runs.activity import find_cut_short, list_milestones
from runtally.features.runs.listing import list_runs
from runtally.features.runs.service import get_run
from runtally.features.runs.steps import list_notable_steps, list_steps
from runtally.render.metrics import comparison_table, run_table

LISTED_CHILDREN = 20
RESULTS_PER_PAGE = 50
STEPS_PER_PAGE = 100
NOTABLE_STEPS = 100
ATTEMPTS_EACH_WAY = 4
TIMELINE_EVENTS = 200
TIMELINE_LEDGER_ENTRIES = 1_000

RESULT_VIEWS = {
    "failures": [ResultStatus.FAILED, ResultStatus.ERROR],
    "pending": [ResultStatus.PENDING],
    "skipped": [ResultStatus.SKIPPED],
    "all": list(ResultStatus),
}


async def run_page(request: DashboardRequest, viewer: Viewer, run_id: str) -> HtmlPage:
    caller, params = viewer.caller, request.query_fields()
    run = await get_run(caller, run_id)
    children = await list_runs(caller, RunsQuery(parent_run_id=run.id, limit=LISTED_CHILDREN))
    events = await list_milestones(caller, run.id, list(MILESTONES), TIMELINE_EVENTS)
    ledger = await list_ledger(caller, LedgerQuery(run_id=run.id, limit=TIMELINE_LEDGER_ENTRIES))
    notable = await list_notable_steps(caller, run.id, NOTABLE_STEPS)
    # A verdict is costly, so an ended test run is fetched again only when it changes.
    has_verdict = run.tests and run.ended_at
    context = {
        "run": run,
        "cut_short_ids": await find_cut_short(caller, [run]),
        "children": children,
        "attempts": await _attempts_around(caller, run),
        "notable_steps": notable,
        "notable_truncated": len(notable) == NOTABLE_STEPS,
        "timeline": build_timeline(run, events, ledger.items[::-1]),
        "timeline_truncated": bool(ledger.next_cursor) or len(events) == TIMELINE_EVENTS,
        "has_unpriced": any(entry.pricing is Pricing.UNPRICED for entry in ledger.items),
        "live_updates": "on-events" if has_verdict and not children.items else "always",
        **await _steps(caller, run, params.get("steps"), viewer.now),
    }
    if run.tests:
        context |= await _results(caller, run, run.tests, params)
        context |= await _verdict(caller, run, params)
    return HtmlPage("run.html", context=context)


async def _attempts_around(caller: Caller, run: Run) -> list[Run]:
    attempts = [run]
    for _ in range(ATTEMPTS_EACH_WAY):
        if earlier := attempts[0].previous_attempt_run_id:
            attempts.insert(0, await get_run(caller, earlier))
        if later := attempts[-1].next_attempt_run_id:
            attempts.append(await get_run(caller, later))
    return attempts


async def _steps(caller: Caller, run: Run, cursor: str | None, now: datetime) -> dict[str, Any]:
    page = await list_steps(caller, run.id, StepsQuery(limit=STEPS_PER_PAGE, cursor=cursor))
    # The first page starts with the run, and the last ends with it.
    bounds = [] if cursor else [run.started_at]
    if not page.next_cursor:
        bounds.append(run.ended_at or now)
    return {
        "steps": page,
        "steps_cursor": cursor,
        "waterfall": waterfall(page.items, bounds, run.ended_at or now) if page.items else None,
    }


async def _results(
    caller: Caller, run: Run, tests: TestCounts, params: dict[str, str]
) -> dict[str, Any]:
    search, view = params.get("name"), params.get("results")
    if view not in RESULT_VIEWS:
        view = "failures" if tests.failed + tests.errored and not search else "all"
    query = validate(
        ResultsQuery,
        status=RESULT_VIEWS[view],
        name=search,
        cursor=params.get("cursor"),
        limit=RESULTS_PER_PAGE,
    )
    counts = (
        await count_results(caller, run.id, by_any_part(query.name))
        if query.name
        else Counter({status: count_of([status], tests) for status in ResultStatus})
    )
    return {
        "results": await list_results(caller, run.id, query, by_any_part),
        "results_query": query,
        "results_view": view,
        "result_counts": {
            name: None if counts is None else sum(counts[status] for status in statuses)
            for name, statuses in RESULT_VIEWS.items()
        },
    }


async def _verdict(caller: Caller, run: Run, params: dict[str, str]) -> dict[str, Any]:
    # A live run is not compared: its page is fetched repeatedly, and its verdict is not final.
    comparison = None
    if run.ended_at is not None:
        query = validate(CompareQuery, base=params.get("base"))
        comparison = await compare_runs(caller, run.id, query)
    changes = (
        comparison_table(comparison.metrics) if comparison and comparison.base_run_id else None
    )
    return {
        "comparison": comparison,
        "base": params.get("base"),
        "expanded_list": params.get("list"),
        "metric_changes": changes,
        "metric_summary": run_table(run, only_variants=changes is not None),
    }
