"""`runtally tests` and `runtally test-history`."""

from collections.abc import Callable
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from runtally.cli.options import agent_option, json_option, limit_option, names_a_test, pass_client
from runtally.cli.terminal import Cell, echo, echo_json, echo_renderable, table, warn
from runtally.contract.credentials import mask_text
from runtally.contract.result_history import PastResult, ResultHistory
from runtally.contract.results import ResultStatus
from runtally.contract.verdicts import TestHistory, TestSort
from runtally.render.amounts import milliseconds
from runtally.render.text import one_line
from runtally.render.titles import title

if TYPE_CHECKING:
    from runtally.client.clients import Client

PAGE_ITEMS = 100
COMMIT_CHARS = 12
MESSAGE_CHARS = 200

# The letter for each status in a row of recent results, and the status's style.
STATUSES = {
    ResultStatus.PASSED: (".", "green"),
    ResultStatus.FAILED: ("F", "red"),
    ResultStatus.ERROR: ("E", "red"),
    ResultStatus.SKIPPED: ("s", "dim"),
    ResultStatus.PENDING: ("?", "dim"),
}


def history_options(command: Callable[..., Any]) -> Callable[..., Any]:
    branch = click.option("--branch", help="The branch whose builds to read.  [default: main]")
    name = click.option("--name", help="Only test runs with this name.")
    limit = limit_option("The most rows to list.")
    return branch(name(limit(json_option(pass_client(command)))))


@click.command()
@agent_option
@click.option(
    "--sort",
    type=click.Choice([sort.value for sort in TestSort], case_sensitive=False),
    default=TestSort.FAILING.value,
    show_default=True,
    help="What to rank the tests by.",
)
@click.option("--search", metavar="TEXT", help="Only tests whose name or suite contains this.")
@history_options
def tests(client: "Client", agent: str, limit: int, as_json: bool, **filters: Any) -> None:
    """List an agent's tests, worst first, with their recent results."""
    found = list(islice(client.iter_tests(agent, **filters), limit + 1))
    if as_json:
        echo_json(found[:limit])
    elif found:
        headings = ["TEST", "STATUS", "FAILED", "RETRIED", "TIME", "RECENT", "NOTE"]
        rows = map(_test_row, found[:limit])
        right = ["FAILED", "RETRIED", "TIME"]
        echo_renderable(table(headings, rows, right=right, shrink=["TEST", "NOTE"]))
        if len(found) > limit:
            warn(f"Showing the first {limit} tests. Raise --limit for more.")
    else:
        warn("No test matches." if filters["search"] else "No test results in these builds.")


@click.command("test-history")
@names_a_test("The test's variant, if it has several.")
@history_options
def history(
    client: "Client", test: str, agent: str, limit: int, as_json: bool, **filters: Any
) -> None:
    """Show one test's results, newest first, and the commit at which it began to fail.

    TEST is the test's whole name, without its suite.
    """
    found = client.get_test_history(agent, test, limit=min(limit, PAGE_ITEMS), **filters)
    while found.next_cursor and (left := min(limit - len(found.items), PAGE_ITEMS)):
        page = client.get_test_history(agent, test, limit=left, cursor=found.next_cursor, **filters)
        found.items += page.items
        found.next_cursor = page.next_cursor
    if as_json:
        echo_json(found)
        return
    echo(f"Test {title(found)}" + (f" ({found.mark})" if found.mark else ""))
    if found.first_failing_run_id:
        echo(_streak_text(found, found.first_failing_run_id))
    echo()
    headings = ["RUN", "STARTED", "COMMIT", "STATUS", "TIME", "MESSAGE"]
    rows = map(_result_row, found.items)
    echo_renderable(table(headings, rows, right=["TIME"], shrink=["MESSAGE"]))
    if found.next_cursor:
        warn(f"Showing the newest {limit} results. Raise --limit for more.")


def _test_row(test: TestHistory) -> list[Cell]:
    notes = [test.mark or ""]
    if test.slowdown is not None:
        notes.append(f"{_time(test.earlier_duration_ms)} -> {_time(test.recent_duration_ms)}")
    if test.flakiness and test.flakiness >= 0.01:
        notes.append(f"{test.flakiness:.0%} flaky lately")
    elif not test.steady:
        notes.append("has flaked")
    return [
        title(test),
        (test.status, STATUSES[test.status][1]),
        f"{test.failures:,}/{test.trials:,}",
        f"{test.flaky:,}",
        _time(test.duration_ms),
        "".join(STATUSES[status][0] for status in test.recent),
        ", ".join(filter(None, notes)),
    ]


def _result_row(result: PastResult) -> list[Cell]:
    tries = " (retried)" if result.flaky else ""
    if result.retries:
        tries = f" ({result.retries + 1:,} tries)"
    return [
        result.run_id[:8],
        f"{result.started_at:%m-%d %H:%M}",
        (result.commit or "-")[:COMMIT_CHARS],
        (result.status + tries, STATUSES[result.status][1]),
        _time(result.duration_ms),
        # Messages that an earlier release stored are not masked yet.
        one_line(mask_text(result.message or ""), MESSAGE_CHARS),
    ]


def _streak_text(found: ResultHistory, first_failing_run_id: str) -> str:
    since = f"Failing since {_revision(found.first_failing_commit, first_failing_run_id)}"
    if found.last_passing_run_id is None:
        return f"{since}, its oldest result in history."
    passed = _revision(found.last_passing_commit, found.last_passing_run_id)
    return f"{since}. It last passed in {passed}."


def _revision(commit: str | None, run_id: str) -> str:
    return f"commit {one_line(commit)[:COMMIT_CHARS]}" if commit else f"run {run_id[:8]}"


def _time(duration_ms: float | None) -> str:
    return "-" if duration_ms is None else milliseconds(duration_ms)
