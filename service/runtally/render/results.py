"""Formats test runs and their results as text."""

from collections.abc import Sequence

from runtally.contract.results import Result, TestRun, TestRunPage, TestRunStatus
from runtally.contract.runs import LIVE_STATUSES, Run, TestCounts
from runtally.render.amounts import percent
from runtally.render.text import one_line
from runtally.render.titles import full_title

MAX_DETAIL_CHARS = 500
NO_TEST_RUNS = "No test runs found. Use sync_results to upload test results."


def test_runs_text(page: TestRunPage, *, agent_name: str | None = None, offset: int = 0) -> str:
    """Lists test runs. Each shows its source if `agent_name` is given, and else its agent."""
    if not page.total:
        return NO_TEST_RUNS
    if not page.items:
        runs = "is 1 test run" if page.total == 1 else f"are {page.total} test runs"
        return f"Offset {offset} is past the end: there {runs}. Use an offset below {page.total}."
    title = "Recent test runs" if agent_name is None else f"Test runs for '{one_line(agent_name)}'"
    entries = (
        f"{number}. {_test_run_entry(run, show_agent=agent_name is None)}"
        for number, run in enumerate(page.items, start=offset + 1)
    )
    return "\n\n".join([f"{title} ({page.total} total):", *entries])


def passed_text(tests: TestCounts, *, live: bool) -> str:
    """Formats a pass rate, and the pending results that it leaves out."""
    rate = rate_text(tests, live=live)
    return f"{rate}, {tests.pending} pending" if tests.pending else rate


def rate_text(tests: TestCounts, *, live: bool) -> str:
    """Formats `8/10 (80%)`, of the results that passed or failed. A live run gives `--/15`."""
    to_run = max(tests.total, (tests.expected or 0) if live else 0) - tests.skipped
    out_of = to_run - tests.pending
    if live or not out_of:
        return f"--/{to_run}" if to_run else "--"
    whole = round(100 * tests.passed / out_of)
    rate = f"{whole}%" if 0 < whole < 100 else percent(tests.passed / out_of)
    return f"{tests.passed}/{out_of} ({rate})"


def synced_text(run: Run, count: int) -> str:
    live = run.status in LIVE_STATUSES
    passed = passed_text(run.tests or TestCounts(), live=live)
    lines = [
        f"Synced {count} result{'' if count == 1 else 's'} for '{one_line(run.agent_name)}'.",
        f"Test run ID: {run.id}",
        f"Status: {'open' if live else run.status} | Passed: {passed}",
        *(f"Warning: {one_line(warning)}" for warning in run.warnings or ()),
    ]
    if live:
        lines.append("Add results with this id as test_run_id, and set complete on the last call.")
    if run.tests and run.tests.pending:
        lines.append("Give the pending results their verdicts with grade_results.")
    return "\n".join([*lines, f"View on dashboard: {run.dashboard_url}"])


def graded_text(run: Run, count: int) -> str:
    passed = passed_text(run.tests or TestCounts(), live=False)
    return "\n".join(
        [
            f"Graded {count} result{'' if count == 1 else 's'} of test run {run.id}.",
            f"Passed: {passed}",
            f"View on dashboard: {run.dashboard_url}",
        ]
    )


def results_text(results: Sequence[Result], *, offset: int = 0) -> str:
    entries = (
        f"{number}. {_result_entry(each)}" for number, each in enumerate(results, offset + 1)
    )
    return "\n".join(entries) or "No results on this page."


def _result_entry(result: Result) -> str:
    metrics = result.metrics or ({} if result.score is None else {"score": result.score})
    details = {
        "Message": result.message,
        "Metrics": ", ".join(f"{name}={value:g}" for name, value in metrics.items()),
        "User": result.user_message,
        "Agent": result.agent_response,
        "Tools": ", ".join(result.tools_called or ()),
        "Notes": result.notes,
    }
    lines = (
        f"   {key}: {one_line(text, MAX_DETAIL_CHARS)}" for key, text in details.items() if text
    )
    return "\n".join(
        [f"{result.status.upper()} {one_line(full_title(result), MAX_DETAIL_CHARS)}", *lines]
    )


def _test_run_entry(run: TestRun, *, show_agent: bool) -> str:
    live = run.status in (TestRunStatus.PENDING, TestRunStatus.RUNNING)
    heading = f"Run {run.id[:8]} -- {run.started_at:%Y-%m-%d %H:%M}"
    status = f"Status: {run.status} | Passed: {passed_text(run.tests or TestCounts(), live=live)}"
    if run.voided_at is not None:
        heading += " (void)"
    if show_agent:
        return f"[{one_line(run.agent_name)}] {heading}\n   {status}"
    return f"{heading}\n   {status} | Source: {run.source}"
