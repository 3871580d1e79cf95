"""What the dashboard shows of verdicts, marks, retries and voided runs."""

import pytest

from tests.support.api import ok
from tests.support.builds import result, upload, upload_series


async def test_a_run_is_judged_against_its_own_base_branch(api, dashboard):
    master = {"branch": "master", "base_branch": "master", "exit_code": 1}
    await upload(api, result("a", "f"), **master)
    run = await upload(api, result("a", "f", retries=4), **master)
    page = await dashboard.open(f"/runs/{run['id']}")
    assert page.one(id="comparison-title").text == "Verdict: pass"
    assert "a 5 tries" in page.one(id="results").text
    details = page.one(id="details").text
    assert "Base branch master" in details and "Exit code 1" in details


async def test_excused_and_newly_skipped_tests_say_why(api, dashboard):
    *_, run = await upload_series(api, unsure="pfpfpf", muted="pppppf", off="ppppps")
    mark = {"suite": "s", "name": "muted", "mark": "quarantined", "reason": "r"}
    ok(await api.post("/v1/agents/bot/test-marks", json=mark), 201)
    page = await dashboard.open(f"/runs/{run['id']}")
    assert page.one(id="comparison-title").text == "Verdict: inconclusive"
    excused = page.one(id="excused").text
    assert "unsure unconfirmed: run it again" in excused and "muted quarantined" in excused
    assert page.one(id="newly_skipped").one("li").text.endswith(" off")
    tests = (await dashboard.open("/agents/bot", sort="failing")).one(id="tests").text
    assert "muted quarantined" in tests


async def test_a_flaky_test_that_broke_is_not_called_steady(api, dashboard):
    await upload_series(api, a="kppppp")
    run = await upload(api, result("a", "f", retries=4))
    page = await dashboard.open(f"/runs/{run['id']}")
    assert "a broke, failed 5 of 5 trials" in page.one(id="newly_failing").text


@pytest.mark.parametrize(("exit_code", "is_shown"), [(0, False), (2, True)])
async def test_a_runner_that_failed_is_not_shown_as_completed(api, dashboard, exit_code, is_shown):
    await upload(api, result("a"), exit_code=exit_code)
    assert ("Runner failed" in (await dashboard.open("")).one("tbody").text) == is_shown


async def test_a_voided_run_says_so_and_is_not_charted(api, dashboard):
    good = await upload(api, result("a"), exit_code=0)
    wrong = await upload(api, result("a", "f"))
    await api.do(wrong, "void", reason="<b>Wrong</b> project")
    page = await dashboard.open(f"/runs/{wrong['id']}")
    assert page.one(id="void").text.endswith(": <b>Wrong</b> project")
    assert "Voided" in page.one(id="timeline").text
    assert "Exit code 0" in (await dashboard.open(f"/runs/{good['id']}")).one(id="details").text
    agent = await dashboard.open("/agents/bot")
    assert "last 1 build. View all 100% latest on main" in agent.one(id="pass-rate").text
    assert agent.one(id=f"run-{wrong['id']}").text.startswith("Void")


async def test_only_tests_that_slowed_down_are_listed_as_slowing(api, dashboard):
    for duration_ms in (200, 200, 3_000, 3_000):
        await upload(api, result("a", duration_ms=duration_ms), result("b", duration_ms=9_000))
    card = (await dashboard.open("/agents/bot", sort="slowdown")).one(id="tests")
    [line] = card.all("li")
    assert " a passed 4 of 4 · 200ms → 3.0s" in line.text


async def test_a_mark_for_every_variant_leads_to_each_and_can_be_removed(api, dashboard):
    for variant in ("linux", "mac"):
        await upload(api, result("a", "f"), result("also"), variant=variant)
    mark = {"suite": "s", "name": "a", "mark": "quarantined", "reason": "r"}
    ok(await api.post("/v1/agents/bot/test-marks", json=mark), 201)
    marked = await dashboard.open("/agents/bot/tests", sort="marked")
    page = await dashboard.follow(marked.one(id="tests").one("li").one("a"))

    links = page.one(id="history").all("a")
    assert sorted(link.text.split()[-1] for link in links) == ["linux", "mac"]
    assert "a went wrong" in (await dashboard.follow(links[0])).one(id="history").text
    assert (await dashboard.submit(page.one(id="marks").one("form"))).status_code == 303
    assert (await api.read("/v1/agents/bot/test-marks"))["items"] == []


async def test_a_run_that_was_cut_short_is_never_shown_as_completed(api, dashboard):
    run = await upload(api, result("a"), branch="side", base_branch="main", cut_short="Interrupted")
    for path, part in (
        ("", "runs"),
        (f"/runs/{run['id']}", "heading"),
        ("/agents/bot", "recent"),
        ("/agents/bot", "off-branch"),
    ):
        assert (await dashboard.open(path)).one(id=part).one(
            **{"class": "state stuck"}
        ).text == "Cut short"
