"""Suites, tests and trends, in Chromium."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.browser import follow, running, submit, texts, upload
from tests.support.builds import result

AGENT = "/dashboard/agents/helper"


def suites(page):
    """Returns each listed suite's name, verdict and pass rate."""
    parts = texts(page.locator(".suite > :nth-child(-n+3)"))
    return [" ".join(parts[start : start + 3]) for start in range(0, len(parts), 3)]


def test_a_broken_suite_stays_first_whatever_passes_later(page, send):
    upload(send, "p", agent="a healthy one")
    upload(send, "ppppp", name="evals")
    upload(send, "pppff", name="evals")
    upload(send, "ppppp", name="all units")
    upload(send, "ppppp", name="evals", branch="fix", pull_request=7)
    page.goto("/dashboard/agents")
    assert suites(page) == ["evals Fail 60%", "all units Pass 100%", "unnamed Pass 100%"]
    expect(page.locator(".suite svg[role=img]").first).to_have_accessible_name(
        "Passed, oldest first: 5/5 (100%), 3/5 (60%)"
    )
    follow(page.get_by_role("link", name="helper"))
    assert suites(page) == ["evals Fail 60%", "all units Pass 100%"]
    expect(page.locator("#pass-rate")).to_contain_text("60% latest on main")
    expect(page.locator("#off-branch")).to_contain_text("pull request 7")


def test_every_suite_is_reachable(page, send):
    upload(send, "f", name="nightly")
    for number in range(101 + 10):
        upload(send, "p", name="unit" if number < 101 else f"suite {number}")
    page.goto(AGENT)
    expect(page.locator("#tests")).to_contain_text("t0")
    page.get_by_text("4 more suites").click()
    assert len(suites(page)) == 12 and suites(page)[0] == "nightly Fail 0%"
    follow(page.get_by_role("link", name="unit"))
    expect(page.locator("#suite")).to_have_text("unit on main")
    expect(page.locator(".suite[aria-current]")).to_be_visible()


def test_lists_name_their_branch_and_link_to_what_they_leave_out(page, send):
    upload(send, "p" * 60)
    side = upload(send, "f" * 55 + "p" * 5, branch="side")
    page.goto(f"{AGENT}?sort=failing")
    expect(page.locator("#pass-rate")).to_contain_text("100% latest on main")
    expect(page.locator("#tests")).to_contain_text("No failing tests on main")

    follow(page.locator("#off-branch").get_by_role("link", name="side"))
    expect(page.locator("#pass-rate")).to_contain_text("8.3% latest on side")
    expect(page.locator("#tests .foot")).to_contain_text("10 of 55, in the last 100 builds on side")
    follow(page.locator("#tests").get_by_role("link", name="View all"))
    expect(page.locator("#tests li")).to_have_count(50)
    follow(page.get_by_role("link", name="Next"))
    expect(page.locator("#tests li")).to_have_count(5)

    page.goto(f"/dashboard/runs/{side['id']}")
    expect(page.locator("#newly_failing")).to_contain_text("50 of 55.")
    follow(page.get_by_role("link", name="Show 55"))
    expect(page.locator("#newly_failing li")).to_have_count(55)


def test_find_a_test_searches_all_results_and_the_counts_follow(page, send):
    cart, tax = "tests.test_cart.TestTotal", "tests.test_tax"
    results = [result("test_sum", "f", suite=cart), result("test_empty", suite=cart)]
    results += [result("test_rate[de]", suite=tax), result("test_round", "f", suite=tax)]
    results += [result(f"filler {n}") for n in range(1_200)] + [result("test_last", "s", suite=tax)]
    page.goto(f"/dashboard/runs/{upload(send, '', results=results)['id']}")
    for text, tabs in {
        "test_empty": ["All 1"],
        "TestTotal": ["Failures 1", "All 2"],
        "tests/test_tax.py::test_rate[de]": ["All 1"],
        "tests/test_tax.py": ["Failures 1", "Skipped 1", "All 3"],
    }.items():
        submit(page.get_by_label("Find a test"), text)
        assert texts(page.locator("#results .tabs a")) == tabs
        expect(page.locator("#results li")).to_have_count(int(tabs[-1][-1]))
    follow(page.get_by_role("link", name="Failures 1"))
    expect(page.locator("#results li")).to_contain_text(["test_round"])


def test_a_pass_with_failing_tests_is_explained_and_not_rounded(page, send):
    for _ in range(2):
        run = upload(send, "fff" + "p" * 2_991)
    page.goto(f"/dashboard/runs/{run['id']}")
    expect(page.locator("#heading")).to_contain_text("Tests failed")
    expect(page.locator("#comparison")).to_contain_text("Verdict: pass")
    expect(page.locator("#why-it-passes")).to_contain_text("3 tests already failed in the base")
    expect(page.locator("#results header")).to_contain_text("2991/2994 (99.9%)")


def test_a_test_has_its_history_and_can_be_quarantined(page, send):
    name = " pays & ships\n#2? "
    for commit, code, duration_ms in (("aaa", "p", 100), ("bbb", "f", 2_500)):
        results = [result(name, code, duration_ms=duration_ms), result(name, suite="other")]
        run = upload(send, "", results=results, commit=commit)
    page.goto(f"/dashboard/runs/{run['id']}")
    follow(page.locator("#newly_failing").get_by_role("link", name="pays & ships"))
    history_url = page.url
    expect(page.locator("#streak")).to_contain_text("since bbb. It last passed at aaa.")
    expect(page.locator("#history li")).to_have_text(
        [
            re.compile(r"failed\s+bbb.*2\.5s.*went wrong", re.S),
            re.compile(r"passed\s+aaa.*100ms", re.S),
        ]
    )
    page.get_by_label("Reason").fill("Times out on the shared runner")
    page.get_by_role("combobox", name="For").select_option("7")
    follow(page.get_by_role("button", name="Quarantine"))
    [mark] = send("/v1/agents/helper/test-marks", "GET")["items"]
    assert (mark["suite"], mark["name"], bool(mark["expires_at"])) == ("s", name, True)

    page.goto(f"/dashboard/runs/{run['id']}")
    expect(page.locator("#why-it-passes")).to_contain_text("1 test is excused")
    for url, card in (
        (page.url, "#results"),
        (AGENT, "#tests"),
        (f"{AGENT}?sort=marked", "#tests"),
    ):
        page.goto(url)
        follow(page.locator(card).get_by_role("link", name="s \u203a pays & ships"))
        expect(page.locator("#marks")).to_contain_text("Times out on the shared runner")
        expect(page.locator("#history li")).to_have_count(2)
    page.goto(history_url)
    follow(page.get_by_role("button", name="Remove the mark"))
    assert send("/v1/agents/helper/test-marks", "GET")["items"] == []


def test_a_test_that_only_a_pull_request_has_can_be_quarantined(page, send):
    page.goto(f"/dashboard/runs/{upload(send, 'f', pull_request=1)['id']}")
    follow(page.locator("#results").get_by_role("link", name="t0"))
    expect(page.locator("#history")).to_contain_text("No history on the base branch")
    submit(page.get_by_label("Reason"), "New, and known to fail")
    expect(page.locator("#marks")).to_contain_text("Quarantined")


def test_a_test_run_shows_metrics_and_variants_and_can_be_voided(page, send):
    for key, worse_by in (("first", 0), ("second", 0.4)):
        for variant, score in (("small", 0.7 - worse_by), ("large", 0.9)):
            results = [result(f"t{n}", score=score + n / 1_000) for n in range(11)]
            run = upload(send, "", results=results, key=key, variant=variant, shards=2)
    page.goto(AGENT)
    expect(page.locator("#metrics")).to_contain_text("0.605 latest")
    page.goto(f"/dashboard/runs/{run['id']}")
    assert texts(page.locator("#metrics tr")) == [
        *("Variant large small", "Passed 11/11 (100%) 11/11 (100%)", "score 0.905 0.305"),
    ]
    expect(page.get_by_role("row", name="score [small]")).to_contain_text("worse")
    expect(page.locator("#metric-changes li").first.get_by_role("link")).to_contain_text("small")

    page.get_by_text("Void…").click()
    submit(page.get_by_label("Why it is wrong"), "Wrong grader")
    expect(page.locator("#void")).to_contain_text("Wrong grader")
    page.goto(AGENT)
    expect(page.locator("#metrics")).to_contain_text("0.805 latest")


def test_an_agent_charts_its_error_rate_and_duration(page, send):
    now = datetime.now(UTC)
    for days_ago, status, seconds in (
        (20, "error", 9),
        (2, "error", 10),
        (2, "completed", 30),
        (1, "completed", 50),
    ):
        started_at = now - timedelta(days=days_ago)
        run, _ = running(send, started_at=started_at.isoformat())
        send(
            f"{run}/finish",
            status=status,
            ended_at=(started_at + timedelta(seconds=seconds)).isoformat(),
        )
    upload(send, "p")  # a test run counts in neither
    page.goto(AGENT)
    expect(page.locator("#error-rate")).to_contain_text("33.3% of the runs that ended")
    expect(page.locator("#duration")).to_contain_text("30.0s median")
    page.locator("#error-rate").get_by_text("As a table").click()
    assert texts(page.locator("#error-rate td")) == ["0% (0)", "50% (1)"]
    follow(page.get_by_role("link", name="30 days"))
    expect(page.locator("#error-rate")).to_contain_text("50% of the runs that ended")
    expect(page.locator("#error-rate .mark")).to_have_count(3)


def test_every_empty_card_has_a_command_with_the_agents_name(page, send):
    run = send("/v1/runs", agent="Ann's $HOME bot")
    in_shell, in_python = """--agent 'Ann'"'"'s $HOME bot'""", 'client.run("Ann\'s $HOME bot")'
    for path, count in (
        (f"/agents/{run['agent_id']}", 5),
        (f"/runs/{run['id']}", 1),
        ("/spend?agent=Ann's $HOME bot", 1),
    ):
        page.goto(f"/dashboard{path}")
        cards = texts(page.locator(".empty"))
        assert len(cards) == count and all(in_shell in it or in_python in it for it in cards), cards
