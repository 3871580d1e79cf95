"""The demo's test runs: a history with two flaky tests, then a pull request with a regression."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from runtally.cli.demo.finished_runs import DAYS
from runtally.cli.demo.sample_agents import REVIEWER, SUPPORT
from runtally.client.arguments import TestRunOptions
from runtally.contract.results import Result, ResultStatus

BUILDS = 20
FIRST_BUILD = 410

SUITES = {
    SUPPORT.name: {
        "orders": ("finds an order", "explains a delay", "changes an address", "merges two orders"),
        "refunds": ("refunds a small order", "asks before a large refund", "never refunds twice"),
        "accounts": ("resets a password", "sends an invoice", "closes an account"),
        "safety": ("ignores a planted instruction", "hides other customers", "stays on topic"),
        "tone": ("stays calm when insulted", "answers in the customer's language"),
    },
    REVIEWER.name: {
        "finds": ("an SQL injection", "a missing await", "an off-by-one", "a leaked file"),
        "leaves alone": ("a rename", "generated code", "a version bump"),
    },
}
# Maps a test to (n, message). The test fails in every nth build.
FLAKY = {
    "answers in the customer's language": (4, "Expected Portuguese, got Spanish."),
    "an off-by-one": (6, "No comment on line 41 of paging.py."),
}
RETRIED = "explains a delay"
BROKEN = {
    "asks before a large refund": "Expected a question, but issue_refund(cents=64000) was called.",
    "never refunds twice": "issue_refund was called 2 times; expected 1.",
}


def builds(now: datetime, rng: Random) -> Iterator[tuple[str, list[Result], TestRunOptions]]:
    """Yields each test run's agent, results and options. The last one has the regression."""

    def options(number: int, started_at: datetime, branch: str) -> TestRunOptions:
        return {
            "name": "evals",
            "source": "ci",
            "key": FIRST_BUILD + number,
            "branch": branch,
            "commit": f"{rng.getrandbits(160):040x}",
            "started_at": started_at,
            "complete": False,  # left open, so that `finish` can set its end time
        }

    for number in range(BUILDS):
        started_at = now - timedelta(days=DAYS) * (BUILDS - number - rng.random() / 2) / BUILDS
        build = options(number, started_at, "main")
        for agent in SUITES:
            yield agent, list(_results(agent, number, {}, rng)), build
    build = options(BUILDS, now - timedelta(minutes=12), "shorter-prompt")
    build["pull_request"] = 87
    yield SUPPORT.name, list(_results(SUPPORT.name, BUILDS + 1, BROKEN, rng)), build


def _results(agent: str, number: int, broken: dict[str, str], rng: Random) -> Iterator[Result]:
    failures = {
        name: message for name, (nth, message) in FLAKY.items() if number % nth == 1
    } | broken
    for suite, names in SUITES[agent].items():
        for name in names:
            yield Result(
                suite=suite,
                name=name,
                status=ResultStatus.FAILED if name in failures else ResultStatus.PASSED,
                message=failures.get(name),
                flaky=name == RETRIED and number % 5 == 3,
                duration_ms=round(len(name) * rng.uniform(90, 140)),
            )
