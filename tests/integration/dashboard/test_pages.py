"""What the dashboard's pages show, and what their forms do."""

import asyncio
from datetime import UTC, datetime, timedelta
from itertools import product
from uuid import uuid4

import msgspec
import pytest

from runtally.contract import limits
from runtally.contract.runs import Run
from runtally.dashboard.controllers import run_list
from runtally.features.runs.queries import activity as activity_store
from runtally.render.runs import attention
from tests.support.api import ok
from tests.support.dashboard import parse_page, run_ids


def ago(**length):
    return (datetime.now(UTC) - timedelta(**length)).isoformat()


def tiles(page):
    figures = page.one(id="tiles").all(**{"class": "figure"})
    names = ("running", "stuck", "waiting", "queued", "spent")
    return dict(zip(names, (figure.exact_text for figure in figures), strict=True))


def rows(element):
    return [row.exact_text for row in element.all("tr")][1:]


async def charge(api, run, role, credits, **more):
    await api.do(run, "usage", id=str(uuid4()), role=role, credits=credits, **more)


async def upload(api, statuses, **options):
    results = [
        {"name": name, "status": status, "message": f"{name} said {status}"}
        for name, status in statuses.items()
    ]
    body = {"agent": "helper", "results": results, **options}
    return ok(await api.post("/v1/test-runs", json=body), 201)


async def test_stuck_and_waiting_runs_are_shown_however_many_runs_are_newer(api, dashboard, clock):
    silent = await api.running(heartbeat_timeout_s=600)
    slow, asking = await api.running(heartbeat_timeout_s=None), await api.running(agent="other")
    tool = {"id": "t", "name": "crawl", "started_at": ago(minutes=10)}
    await api.do(slow, "heartbeat", tool_progress={"active_tools": [tool]})
    await api.do(asking, "pause", id="q", question="May I?")
    await charge(api, slow, "executor", 1_234_567)
    await charge(api, asking, "advisor", 1)
    await charge(api, asking, "advisor", 500, occurred_at=ago(hours=25))
    await api.batch(*(("create", str(uuid4()), {"agent": "helper"}) for _ in range(120)))
    await clock.advance(90)

    page = await dashboard.open()
    assert silent["id"] not in run_ids(page.one(id="runs"))
    assert run_ids(page.one(id="attention")) == [asking["id"], slow["id"], silent["id"]]
    for words in ("May I?", "crawl running for 11m", "silent for 1m"):
        assert words in page.one(id="attention").text
    assert list(tiles(page).values()) == ["2", "2", "1", "120", "$1.234568"]
    assert run_ids(page.one(id="costly")) == [slow["id"], asking["id"]]

    others = await dashboard.open(agent="Other")
    assert list(tiles(others).values()) == ["0", "0", "1", "0", "$0.000001"]


async def test_the_dashboard_and_the_cli_agree_on_which_runs_need_attention(api, dashboard, clock):
    for timeout_s, tool_s in product((None, 30, 70, 600), (None, 100, 400)):
        run = await api.running(heartbeat_timeout_s=timeout_s)
        if tool_s:
            tool = {"id": "t", "name": "crawl", "started_at": ago(seconds=tool_s)}
            await api.do(run, "heartbeat", tool_progress={"active_tools": [tool]})
    await upload(api, {"a": "passed"}, complete=False, heartbeat_timeout_s=10)
    answered, expired, waiting = [await api.running(session_id=name) for name in "abc"]
    for run in (answered, expired, waiting):
        await api.do(run, "pause", id="q", question="May I?")
    await api.do(answered, "answer", id="q", answer="yes")
    await api.do(await api.running(session_id="b"), "finish", status="completed")
    runs = msgspec.convert(await api.paginate("/v1/runs"), list[Run])

    ahead_s, counts = 0, []
    for step_s in (40, 25, 300):
        await clock.advance(step_s)
        ahead_s += step_s
        now = datetime.now(UTC) + timedelta(seconds=ahead_s)
        stuck = run_ids((await dashboard.open(attention="stuck")).one(id="attention"))
        assert {*stuck, waiting["id"]} == {run.id for run in runs if attention(run, now)}
        counts.append(len(stuck))
    assert counts[1:] == [10, 11]
    assert run_ids(await dashboard.open(attention="waiting")) == [waiting["id"]]


async def test_a_page_says_when_it_is_incomplete(api, dashboard, clock, monkeypatch):
    runs = [await api.running() for _ in range(run_list.OVERVIEW_RUNS + 2)]
    await clock.advance(45)
    page = await dashboard.open()
    more = page.one(id="stuck-rest").one("a")
    assert more.text == "2 more stuck" and not page.all(id="partial")
    assert run_ids(await dashboard.follow(more)) == [run["id"] for run in runs]

    monkeypatch.setattr(activity_store, "MAX_RANKED_RUNS", 3)
    monkeypatch.setattr(limits, "USAGE_REPORT_ROWS", 0)
    await charge(api, runs[0], "executor", 1)
    page = await dashboard.open()
    assert page.one(id="partial") and "too many charges" in page.one(id="tiles").text
    assert "Too much to chart" in (await dashboard.open("/agents/helper")).text


async def test_pagination_keeps_the_filters_and_skips_no_run(api, dashboard):
    bodies = [{"agent": "helper", "metadata": {"team": "a&b" if n % 8 else "c"}} for n in range(70)]
    await api.batch(*(("create", str(uuid4()), body) for body in bodies))
    filters = {"metadata": "team:a&b", "status": "live", "started_after": "2020-01-01", "name": ""}
    first = await dashboard.open("", **filters)
    last = await dashboard.follow(first.one(rel="next"))
    expected = await api.paginate("/v1/runs", metadata="team:a&b")
    assert run_ids(first) + run_ids(last) == [run["id"] for run in expected]
    assert not last.all(rel="next")

    found = await dashboard.get("/dashboard/runs", params={"id": f" {expected[0]['id'][:8]} "})
    assert expected[0]["id"] in parse_page(await dashboard.get(found.headers["location"])).text


async def test_each_filter_in_the_form_narrows_the_list(api, dashboard):
    run = await api.running()
    ok(await api.put("/v1/agents/idle/blueprint", json={"tools": [{"name": "search"}]}))
    values = dict.fromkeys(
        ("name", "branch", "commit", "worker", "session_id", "cause", "customer"), "x"
    ) | {
        "annotation": "a:b",
        "agent": "idle",
        "status": "error",
        "kind": "test",
        "metadata": "a:b",
        "parent_run_id": run["id"],
        "started_after": "2999-01-01",
        "started_before": "2020-01-01T10:00:00Z",
        "has_failures": "true",
    }
    form = (await dashboard.open()).one(id="filters")
    assert {field["name"] for field in form.all("input") + form.all("select")} == values.keys()
    for name, value in values.items():
        page = await dashboard.open("", **{name: value})
        assert "No runs match" in page.text, name
        assert page.one(id="chips").one("a")["href"] == "/dashboard#runs"


async def test_the_long_poll_returns_on_an_event_after_the_page_was_rendered(
    api, dashboard, monkeypatch
):
    monkeypatch.setattr(run_list, "REFRESH_S", 60)
    changes = (await dashboard.open()).one("main")["data-changes"]
    waiting = asyncio.create_task(dashboard.get(changes))
    assert not (await asyncio.wait([waiting], timeout=0.1))[0]
    await api.create()
    async with asyncio.timeout(30):
        assert (await waiting).status_code == (await dashboard.get(changes)).status_code == 204


async def test_a_run_shows_exact_credits_and_its_timeline(api, dashboard):
    run = await api.create(input={"order": 7})
    child = await api.create(parent_run_id=run["id"])
    await api.do(run, "start", worker="w1")
    await charge(api, run, "executor", 999_999_999_999, tokens=1_000)
    await charge(api, run, "advisor", 1, calls=2)
    await api.do(run, "pause", id="q", question="May I?")
    await api.do(run, "answer", id="q", answer=False, answered_by="ops")
    await api.do(run, "resume", id="q", worker="w1")
    await api.do(run, "finish", status="error", output=0, error={"message": "It broke."})
    await api.do(run, "refund", id="r", reason="goodwill", credits=3)

    page = await dashboard.open(f"/runs/{run['id']}")
    assert rows(page.one(id="credits")) == [
        "Executor 1 1,000 $999,999.999999",
        "Advisor 2 0 $0.000001",
        "Reviewer 0 0 $0.000000",
        "Refunded -$0.000003",
        "Total 1,000 $999,999.999997",
    ]
    assert [step.one("p").exact_text for step in page.one(id="timeline").all("li")] == [
        "Queued",
        "Started",
        "Charged $1,000,000.000000 2 entries · executor, advisor",
        "Asked a question",
        "Answered",
        "Resumed",
        "Failed unknown",
        "Refunded $0.000003 goodwill",
    ]
    payloads = [page.one(id=name).one("pre").text for name in ("input", "answer", "output")]
    assert payloads == ['{ "order": 7 }', "false", "0"]
    assert "It broke." in page.one(id="error").text and "credits" not in page.one(id="error").text
    assert run_ids(page.one(id="children")) == [child["id"]]
    assert not page.all(id="cancel")


@pytest.mark.parametrize(
    ("fields", "answer"),
    [
        ({"answer": "Yes,\r\nin full. 42"}, "Yes,\nin full. 42"),
        ({"answer": '{"ok": true}', "json": "on"}, {"ok": True}),
    ],
)
async def test_the_answer_form_stores_the_answer(api, dashboard, fields, answer):
    run = await api.running()
    await api.do(run, "pause", id='odd "id"\r\n', question="May I?")
    form = (await dashboard.open(f"/runs/{run['id']}")).one("form", **{"class": "stack"})
    for _ in range(2):  # a double click
        assert (await dashboard.submit(form, **fields)).status_code == 303
    stored = await api.reread(run)
    key_name = (await api.read("/v1/keys"))["items"][0]["name"]
    assert (stored["answer"], stored["answered_by"]) == (answer, key_name)


async def test_a_rejected_answer_is_shown_again(api, dashboard):
    run = await api.running()
    await api.do(run, "pause", id="first", question="May I?")
    form = (await dashboard.open(f"/runs/{run['id']}")).one("form", **{"class": "stack"})
    parse_page(await dashboard.submit(form, answer=" "), 400)
    page = parse_page(await dashboard.submit(form, answer="{oops", json="on"), 400)
    assert "not JSON" in page.one(id="form-error").text and page.one("textarea").text == "{oops"

    await api.do(run, "answer", id="first", answer="no")
    await api.do(run, "resume", id="first", worker="w1")
    await api.do(run, "pause", id="second", question="Delete it all?")
    page = parse_page(await dashboard.submit(form, answer="Yes, gladly"), 409)
    assert "Yes, gladly" in page.one(id="form-error").text and not page.one("textarea").text
    stale = await dashboard.submit(form, answer="Yes, gladly", token="of another sign-in")
    assert parse_page(stale, 403).one("pre").text == "Yes, gladly"
    dashboard.cookies.clear()
    assert parse_page(await dashboard.submit(form, answer="Yes"), 401).one("pre").text == "Yes"
    assert (await api.reread(run))["input_status"] == "pending"


async def test_the_cancel_form_requests_a_stop_and_then_forces_it(api, dashboard):
    run = await api.running()
    for state in ("requested", "forced"):
        form = (await dashboard.open(f"/runs/{run['id']}")).one(id="cancel").one("form")
        assert (await dashboard.submit(form, reason="wrong input")).status_code == 303
        assert (await api.reread(run))["command_state"] == state
    page = await dashboard.open(f"/runs/{run['id']}")
    assert "wrong input" in page.one(id="error").text
    assert not page.all(id="cancel")


async def test_a_test_run_shows_its_failures_and_its_comparison(api, dashboard):
    many = {f"t{n}": "passed" for n in range(60)}
    base = await upload(api, many | {"breaks": "passed", "recovers": "failed"})
    run = await upload(api, many | {"breaks": "failed", "recovers": "passed"}, branch="topic")
    page = parse_page(await dashboard.get(run["dashboard_url"].removeprefix("http://runtally")))
    assert f"Verdict: fail against {base['id'][:8]}" in page.one(id="comparison").text
    assert "breaks said failed" in page.one(id="newly_failing").text
    assert "recovers" in page.one(id="fixed").text
    assert "breaks said failed" in page.one(id="results").one("li").text

    first = await dashboard.open(f"/runs/{run['id']}", results="all")
    last = await dashboard.follow(first.one(rel="next"))
    assert [len(each.one(id="results").all("li")) for each in (first, last)] == [50, 12]
    empty = await upload(api, {}, complete=False)
    assert "No results" in (await dashboard.open(f"/runs/{empty['id']}")).text


async def test_an_agent_shows_rates_spend_flaky_tests_and_its_audit(api, dashboard):
    run = await api.running()
    bare = (await dashboard.open(f"/agents/{run['agent_id']}")).text
    assert all(words in bare for words in ("No test results", "Nothing spent", "No blueprint"))

    await upload(api, {"other": "skipped"}, name="lint")
    for status in ("passed", "failed", "passed", "failed", "passed"):
        await upload(api, {"steady": "passed", "wobbly": status})
    await charge(api, run, "executor", 300_000)
    await charge(api, run, "reviewer", 100_000)
    await charge(api, run, "advisor", 7, occurred_at=ago(days=20))
    await charge(api, await api.running(agent="other"), "advisor", 5)
    audit = ok(await api.put("/v1/agents/helper/blueprint", json={"tools": [{"name": "rm"}]}))

    page = await dashboard.open(f"/agents/{run['agent_id']}?name=")
    rates, spend = page.one(id="pass-rate"), page.one(id="spend")
    assert [row.split()[-1] for row in rows(rates)] == ["(100%)", "(50%)"] * 2 + ["(100%)"]
    assert [line["y2"] for line in rates.all(**{"class": "trend"})] == ["50.0%", "0.0%"] * 2
    assert rows(spend)[-1] == "Total $0.300000 $0.000000 $0.100000"
    bars = spend.one("svg", role="img").all("rect")
    assert [(bar["y"], bar["height"]) for bar in bars] == [("25.0%", "75.0%"), ("0.0%", "25.0%")]
    assert page.one(id="tests").one("li").text.startswith("passed wobbly failed 2 of 5")
    assert f"{audit['score']}/100" in page.one(id="audit").text
    assert audit["findings"][0]["recommendation"] in page.one(id="audit").text

    month = await dashboard.open("/agents/helper", days=30)
    assert rows(month.one(id="spend"))[-1] == "Total $0.300000 $0.000007 $0.100000"
    lint = await dashboard.follow(next(link for link in page.all("a") if link.text == "lint"))
    assert "No flaky tests" in lint.text
    listed = (await dashboard.open("/agents")).one(id=f"agent-{run['agent_id']}").text
    assert f"1 live 7 runs 0 errors audit {audit['score']}/100" in listed
    assert "lint Inconclusive" in listed and "unnamed Pass 100%" in listed


async def test_a_run_says_when_its_cost_leaves_out_unpriced_calls(api, dashboard):
    run = await api.running()
    await charge(api, run, "executor", 0)
    assert not (await dashboard.open(f"/runs/{run['id']}")).all(id="unpriced")
    await api.do(run, "usage", id="u", role="executor", model="in-house", input_tokens=100_000)
    assert "the real cost is higher" in (await dashboard.open(f"/runs/{run['id']}")).text


async def test_a_form_that_is_sent_again_acts_again_only_if_it_changed(api, dashboard):
    form = (await dashboard.open("/settings")).one(id="keys").all("form")[-1]
    for name in ("first", "first", "second"):
        parse_page(await dashboard.submit(form, name=name, scope="read"))
    names = [key["name"] for key in (await api.read("/v1/keys"))["items"]]
    assert (names.count("first"), names.count("second")) == (1, 1)
