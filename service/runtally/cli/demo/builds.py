"""The demo's test runs: evals with flaky tests, a broken nightly suite, and a bad pull request."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from random import Random

from runtally.cli.demo.finished_runs import DAYS
from runtally.cli.demo.sample_agents import MODELS, REVIEWER, SUPPORT
from runtally.client.arguments import TestRunOptions
from runtally.client.clients import Client
from runtally.contract.results import Result, ResultStatus
from runtally.contract.runs import Run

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

NIGHTLY = {
    "checkout": ("pays by card", "pays by invoice", "applies a coupon"),
    "tracking": ("shows the carrier", "shows the delivery day"),
}
NIGHTLY_BROKEN = {
    "shows the carrier": "GET /carriers answered 404.",
    "shows the delivery day": "KeyError: 'eta'",
}
# The reviewer's evals run once with each of these models.
VARIANTS = (MODELS["executor"], MODELS["reviewer"])


def upload_builds(client: Client, now: datetime, rng: Random) -> Run:
    """Returns the last, which is the pull request's."""
    for number in range(BUILDS):
        started_at = now - timedelta(days=DAYS) * (BUILDS - number - rng.random() / 2) / BUILDS
        build = _options(number, started_at, "main", rng)
        _upload(client, SUPPORT.name, build, {None: _evals(SUPPORT.name, number, {}, rng)})
        by_model: dict[str | None, list[Result]] = {
            model.name: _evals(REVIEWER.name, number, {}, rng, model.credits_per_input_token)
            for model in VARIANTS
        }
        _upload(client, REVIEWER.name, build, by_model)
        if number % 2:
            broken = NIGHTLY_BROKEN if number == BUILDS - 1 else {}
            nightly = list(_results(NIGHTLY, broken, rng))
            _upload(client, SUPPORT.name, build | {"name": "nightly"}, {None: nightly})
    build = _options(BUILDS, now - timedelta(minutes=12), "shorter-prompt", rng)
    build["pull_request"] = 87
    return _upload(
        client, SUPPORT.name, build, {None: _evals(SUPPORT.name, BUILDS + 1, BROKEN, rng)}
    )


def overrule_the_gate(client: Client, now: datetime, rng: Random) -> None:
    """Quarantines a flaky test, and voids a run that was uploaded to the wrong agent."""
    reason = "The grader misses comments on neighbouring lines."
    client.mark_test(
        REVIEWER.name, "an off-by-one", suite="finds", mark="quarantined", reason=reason
    )
    build = _options(BUILDS + 1, now - timedelta(hours=3), "main", rng)
    wrong = _upload(client, REVIEWER.name, build, {None: list(_results(NIGHTLY, {}, rng))})
    client.void_run(wrong.id, reason="These are the support agent's tests.")


def _options(number: int, started_at: datetime, branch: str, rng: Random) -> TestRunOptions:
    return {
        "name": "evals",
        "source": "ci",
        "key": FIRST_BUILD + number,
        "branch": branch,
        "commit": f"{rng.getrandbits(160):040x}",
        "started_at": started_at,
        "complete": False,  # left open, so that `finish` can set its end time
    }


def _upload(
    client: Client, agent: str, options: TestRunOptions, by_variant: dict[str | None, list[Result]]
) -> Run:
    for variant, results in by_variant.items():
        run = client.create_test_run(agent, results, **(options | {"variant": variant}))
    duration = timedelta(milliseconds=sum(result.duration_ms or 0 for result in results))
    return client.finish_run(run.id, ended_at=run.started_at + duration)


def _evals(
    agent: str, number: int, broken: dict[str, str], rng: Random, price: int = 1
) -> list[Result]:
    flaky = {name: message for name, (nth, message) in FLAKY.items() if number % nth == 1}
    results = list(_results(SUITES[agent], flaky | broken, rng))
    for result in results:
        result.flaky = result.name == RETRIED and number % 5 == 3
        typical = 0.55 if result.name in broken else 0.78 + 0.004 * number + 0.02 * price
        result.score = round(typical + rng.uniform(-0.04, 0.04), 2)
        result.credits = price * rng.randint(9_000, 14_000)
    return results


def _results(
    suites: Mapping[str, Sequence[str]], failures: dict[str, str], rng: Random
) -> Iterator[Result]:
    for suite, names in suites.items():
        for name in names:
            yield Result(
                suite=suite,
                name=name,
                status=ResultStatus.FAILED if name in failures else ResultStatus.PASSED,
                message=failures.get(name),
                duration_ms=round(len(name) * rng.uniform(90, 140)),
            )
