"""The list of runs and a run's page, in Chromium."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.browser import follow, listed_ids, running, submit, texts, upload
from tests.support.dashboard import page_paths, requests_with_text

PHONE = {"width": 360, "height": 640}


def ended(send, status="completed", **fields):
    run = send("/v1/runs", **{"agent": "helper", "status": "running"} | fields)
    return send(f"/v1/runs/{run['id']}/finish", status=status)["id"]


def apply_filters(page):
    follow(page.get_by_role("button", name="Apply").last)


def test_from_and_to_are_whole_inclusive_days(page, send):
    times = ("01T23:59:59.999999", "02T00:00:00", "02T23:59:59.999999", "03T00:00:00")
    ids = [ended(send, started_at=f"2025-03-{time}Z") for time in times]
    page.goto("/dashboard")
    page.get_by_text("More", exact=True).click()
    page.get_by_label("From").fill("2025-03-02")
    page.get_by_label("To (UTC)").fill("2025-03-02")
    apply_filters(page)
    assert listed_ids(page) == [ids[2], ids[1]]
    assert texts(page.locator("td.c-started")) == ["2025-03-02 23:59", "2025-03-02 00:00"]


def test_each_label_has_a_choice_that_lists_only_its_runs(page, send):
    paused, _ = running(send)
    void = upload(send, "f")
    by_choice = {
        "Queued": send("/v1/runs", agent="helper")["id"],
        "Running": upload(send, "f", complete=False)["id"],
        "Paused": send(f"{paused}/pause", id="q", question="May I?")["id"],
        "Completed": upload(send, "p", exit_code=0)["id"],
        "Tests failed": upload(send, "pe", exit_code=1)["id"],
        "Runner failed": upload(send, "p", exit_code=2)["id"],
        "Cut short": upload(send, "p", cut_short="It was interrupted.")["id"],
        "Results pending": upload(send, "", results=[{"name": "a", "status": "pending"}])["id"],
        "Error": ended(send, "error"),
        "Cancelled": ended(send, "cancelled"),
        "Void": send(f"/v1/runs/{void['id']}/void", reason="r")["id"],
    }
    page.goto("/dashboard")
    for choice, run_id in by_choice.items():
        page.get_by_label("Status").select_option(label=choice)
        apply_filters(page)
        assert listed_ids(page) == [run_id]
        assert texts(page.locator("td.c-status")) == [choice.replace("Results", "1")]
    page.get_by_label("Status").select_option(label="Any failure")
    apply_filters(page)
    assert texts(page.locator("td.c-status")) == [
        "Error",
        "Cut short",
        "Runner failed",
        "Tests failed",
    ]


def test_every_filter_of_the_api_is_applied_and_kept(page, send):
    parent = ended(send, origin="schedule", metadata={"a": "1"})
    fields = {"source": "cli", "customer": "acme", "metadata": {"a": "1", "b": "2"}}
    child = ended(send, parent_run_id=parent, **fields)
    send(f"/v1/runs/{child}", "PATCH", annotations={"vote": "down"})
    for query, expected in {
        "origin=schedule": [parent],
        "has_parent=false": [parent],
        "order=oldest": [parent, child],
        "source=cli&customer=acme&annotation=vote:down": [child],
        "metadata=b:2&metadata=a:1": [child],
        "status=completed&status=error&limit=1": [child],
        "input_status=pending": [],
        "key=7": [],
        f"parent_run_id={parent[:8]}": [child],
    }.items():
        page.goto(f"/dashboard?{query}")
        assert listed_ids(page) == expected, query
        apply_filters(page)
        assert listed_ids(page) == expected, query
    page.goto("/dashboard?orign=schedule")
    expect(page.locator("#ignored")).to_contain_text("no filter called orign")
    page.goto("/dashboard?origin=moon")
    expect(page.get_by_role("alert")).to_contain_text("“Origin” cannot be “moon”. Use one of: user")


def test_a_read_key_is_told_why_it_cannot_cancel(page, send):
    _, url = running(send)
    page.context.clear_cookies()
    page.goto(url)
    submit(page.get_by_label("API key"), send("/v1/keys", name="viewer", scope="read")["api_key"])
    expect(page.locator("#heading")).to_contain_text("can only read, so it cannot cancel this run")
    expect(page.locator("main form")).to_have_count(0)


def test_a_run_shows_its_steps_questions_last_tool_attempts_and_tree_cost(page, send):
    start = datetime.now(UTC) - timedelta(seconds=100)

    def at(seconds):
        return (start + timedelta(seconds=seconds)).isoformat()

    run, url = running(send, started_at=at(0), max_attempts=2, retry_delay_s=0)
    child, _ = running(send, parent_run_id=run[-36:])
    send(f"{child}/usage", id="u", role="executor", credits=2_000_000)
    send(f"{run}/usage", id="u", role="advisor", credits=1_234_567, model="m", occurred_at=at(1))
    search = {"id": "s", "name": "search", "status": "ok", "started_at": at(25), "ended_at": at(75)}
    send(f"{run}/steps", steps=[search | {"output": {"hits": 3}}])
    for question, answer in (("Which order?", {"order": 7}), ("Refund it?", "Yes")):
        send(f"{run}/pause", id=question, question=question)
        send(f"{run}/answer", id=question, answer=answer, answered_by="ops")
        send(f"{run}/resume", id=question, worker="w1")
    send(f"{run}/heartbeat", tool_progress={"active_tools": [{"id": "c", "name": "crawl"}]})
    send(f"{run}/finish", status="error", error={"class": "crash", "retryable": True})

    page.goto(url)
    expect(page.locator("#error")).to_contain_text("It was in the tool crawl")
    assert texts(page.locator(".exchange :is(.prose, pre)")) == [
        *("Which order?", '{ "order": 7 }', "Refund it?", "Yes"),
    ]
    question, answer = (page.locator(".exchange > div").nth(n).bounding_box() for n in (0, 1))
    assert answer["y"] == question["y"] and answer["x"] > question["x"]
    assert texts(page.locator(".step-name")) == [
        *("model m", "tool search", "question Which order? answered"),
        *("question Refund it? answered", "tool crawl interrupted"),
    ]
    step = page.locator("#steps li").nth(1)
    axis, bar = step.locator("svg").bounding_box(), step.locator("rect").bounding_box()
    assert (bar["x"] - axis["x"]) * 2 == pytest.approx(bar["width"], abs=1)
    assert 0.4 < bar["width"] / axis["width"] <= 0.5
    step.locator("summary").click()
    expect(step.get_by_label("Step output")).to_contain_text('"hits": 3')

    total = page.locator("#tree-cost .money")
    assert (total.inner_text(), total.get_attribute("title")) == ("$3.23", "$3.234567")
    follow(page.get_by_role("link", name="Attempt 2"))
    assert texts(page.locator("#attempts li")) == [
        "Attempt 1 Error crash $1.23",
        "Attempt 2 Queued \u2013 none",
    ]


def test_a_long_run_has_pages_of_steps_and_still_says_who_stopped_it(page, send):
    run, url = running(send)
    times = dict.fromkeys(("started_at", "ended_at"), "2025-01-01T00:00:00Z")
    send(
        f"{run}/steps",
        steps=[times | {"id": str(n), "name": "t", "status": "ok"} for n in range(120)],
    )
    send(f"{run}/cancel", reason="Enough", force=True)
    page.goto(url)
    expect(page.locator("#stops")).to_contain_text("Enough")
    expect(page.locator("#steps li")).to_have_count(100)
    follow(page.get_by_role("link", name="Later steps"))
    expect(page.locator("#steps li")).to_have_count(21)


def test_annotations_are_added_edited_and_removed(page, send):
    run, url = running(send)
    page.goto(url)
    page.get_by_text("Add an annotation").click()
    page.get_by_label("Value").fill("wrong tone")
    submit(page.get_by_label("Key", exact=True), "a:b")
    expect(page.get_by_role("alert")).to_contain_text("contain a colon")
    submit(page.get_by_label("Key", exact=True), "review")
    assert send(run, "GET")["annotations"] == {"review": "wrong tone"}

    page.get_by_text("Edit review").click()
    page.get_by_label("Value of review").fill("wrong tone,\ntoo long")
    follow(page.get_by_role("button", name="Save"))
    assert send(run, "GET")["annotations"] == {"review": "wrong tone,\ntoo long"}

    page.get_by_text("Edit review").click()
    page.get_by_label("Value of review").fill("mine")
    send(run, "PATCH", annotations={"review": "a colleague's"})
    expect(page.get_by_label("Your text was not saved")).to_have_value("mine")
    page.get_by_text("Edit review").click()
    follow(page.get_by_role("button", name="Remove"))
    assert not send(run, "GET")["annotations"]


def test_on_a_phone_the_filter_stays_in_view_and_names_are_whole(page, send):
    create = {"op": "create", "body": {"agent": "customer-support-triage-agent"}}
    send("/v1/batch", commands=[create | {"run_id": str(uuid4())} for _ in range(12)])
    upload(send, "f", agent="customer-support-triage-agent", name="evals of the billing assistant")
    page.set_viewport_size(PHONE)
    page.goto("/dashboard")
    page.get_by_label("Status").select_option(label="Live")
    apply_filters(page)
    assert page.evaluate("scrollY") > 0
    expect(page.locator("#filters")).to_be_in_viewport(ratio=1)
    page.goto("/dashboard?kind=test")
    is_cut = "cells => cells.map(cell => cell.scrollWidth > cell.clientWidth)"
    assert page.locator("tbody :is(.c-name, .c-agent)").evaluate_all(is_cut) == [False, False]


def test_no_text_makes_a_page_wider_than_its_window(page, send, sink_url):
    requests = requests_with_text("<img src=x onerror=alert(1)>" + "W" * 600, sink_url)
    replies = [send(path, method, **body) for method, path, body in requests]
    for path in page_paths(replies):
        assert page.goto(f"/dashboard{path}").ok
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        for width in (360, 768, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, path
