"""Live updates and sessions, in Chromium."""

import signal
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.browser import follow, running, sign_in, submit, upload
from tests.support.replicas import Replica


def test_sign_in_answer_and_cancel_by_keyboard(page, send, api_key):
    run, url = running(send)
    send(f"{run}/pause", id="q", question="May I?")
    page.context.clear_cookies()
    page.goto(url)
    expect(page.get_by_label("API key")).to_be_focused()
    page.keyboard.insert_text(api_key)
    page.keyboard.press("Enter")
    page.wait_for_url(url)
    assert page.evaluate("document.cookie") == ""

    for key in ("Tab", "Enter", "Tab"):  # the link that skips the header
        page.keyboard.press(key)
    expect(page.get_by_label("Breadcrumb").get_by_text("Runs")).to_be_focused()
    page.get_by_role("textbox", name="Your answer").fill("Yes,\nplease")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#answer")).to_contain_text("please")
    assert send(run, "GET")["answer"] == "Yes,\nplease"

    page.get_by_text("Cancel run…").press("Enter")
    page.get_by_label("Reason").press("Escape")
    expect(page.get_by_label("Reason")).to_be_hidden()
    page.keyboard.press("Enter")
    page.get_by_label("Reason").press("Enter")
    expect(page.locator("#error")).to_contain_text("Cancelled")
    page.get_by_role("button", name="Sign out").press("Enter")
    expect(page.get_by_label("API key")).to_be_visible()
    assert not page.context.cookies()


def test_a_half_typed_answer_survives_updates_and_the_question_closing(page, send):
    run, url = running(send)
    send(f"{run}/pause", id="first", question="May I?")
    page.goto(url)
    box = page.get_by_role("textbox", name="Your answer", exact=True)
    box.fill("Only if ")
    page.keyboard.press("Home")
    send(f"{run}/usage", id="u", role="advisor", credits=1_234_567)
    expect(page.locator("#credits")).to_contain_text("$1.23")
    page.keyboard.type("Yes. ")
    expect(box).to_have_value("Yes. Only if ")

    send(f"{run}/answer", id="first", answer="No")
    send(f"{run}/resume", id="first", worker="w1")
    send(f"{run}/pause", id="second", question="Delete it all?")
    expect(page.locator(".asking")).to_contain_text("Delete it all?")
    expect(box).to_have_value("")
    send(f"{run}/cancel")
    expect(page.locator("#error")).to_contain_text("Cancelled")
    kept = page.get_by_label("Your answer was not sent")
    expect(kept).to_have_value("Yes. Only if ")
    expect(kept).to_be_focused()


def test_the_list_updates_without_losing_focus_or_scroll(page, send):
    queued = {"op": "create", "body": {"agent": "helper"}}
    send("/v1/batch", commands=[queued | {"run_id": str(uuid4())} for _ in range(45)])
    page.goto("/dashboard")
    page.get_by_label("Agent", exact=True).fill("hel")
    link = page.locator("#" + page.locator(".runs tbody tr").nth(30).get_attribute("id") + " th a")
    link.focus()
    top = link.bounding_box()["y"]
    assert page.evaluate("scrollY") > 0

    run, _ = running(send, name="Newcomer")
    expect(page.locator(".runs tbody tr").first).to_contain_text("Newcomer")
    tool = {"id": "t", "name": "crawl", "started_at": "2020-01-01T00:00:00Z"}
    send(f"{run}/heartbeat", tool_progress={"active_tools": [tool]})  # makes no event
    expect(page.locator("#attention")).to_contain_text("crawl running for")
    expect(link).to_be_focused()
    assert link.bounding_box()["y"] == pytest.approx(top, abs=2)
    expect(page.get_by_label("Agent", exact=True)).to_have_value("hel")


def test_the_page_shows_when_it_is_offline_paused_or_signed_out(page, send):
    page.goto("/dashboard")
    state = page.get_by_role("status")
    page.context.set_offline(True)
    running(send, name="Missed")
    expect(state).to_have_text("Reconnecting")
    page.context.set_offline(False)
    expect(page.locator("#runs")).to_contain_text("Missed")
    expect(state).to_have_text("Live")

    page.get_by_role("button", name="Pause").click()
    expect(state).to_have_text("Paused")
    page.context.clear_cookies()
    running(send)
    page.get_by_role("button", name="Resume").click()
    expect(page.locator("h1")).to_have_text("Signed out")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()


def test_a_frozen_server_is_shown_before_any_request_times_out(browser, cluster, api_key):
    with Replica(cluster.database_url) as server, browser.new_context() as context:
        sign_in(context, api_key)
        page, failed = context.new_page(), []
        page.on("requestfailed", failed.append)
        page.goto(f"{server.url}/dashboard")
        server.send_signal(signal.SIGSTOP)
        expect(page.get_by_role("status")).to_have_text("Out of touch")
        expect(page.locator("main")).not_to_have_css("opacity", "1")
        page.get_by_role("button", name="Pause").click()
        page.get_by_role("button", name="Resume").click()
        assert page.get_by_role("status").inner_text() == "Out of touch"
        server.send_signal(signal.SIGCONT)
        expect(page.get_by_role("status")).to_have_text("Live")
        assert not failed


def test_signing_out_clears_every_other_tab(page, send):
    run, url = running(send, name="Secret plan")
    send(f"{run}/pause", id="q", question="May I?")
    page.goto(url)
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("textbox", name="Your answer").fill("Only if")
    still, other = page.context.new_page(), page.context.new_page()
    still.goto("/dashboard/agents/helper")
    other.goto("/dashboard/sign-in")  # merely opening it signs no one out
    other.goto("/dashboard")
    expect(still.locator("#recent")).to_contain_text("Secret plan")

    follow(other.get_by_role("button", name="Sign out"))
    for tab in (page, still):
        expect(tab.locator("h1")).to_have_text("Signed out")
        assert "Secret plan" not in tab.content() and "helper" not in tab.title()
        expect(tab.get_by_role("button", name="Sign out")).to_have_count(0)
    expect(page.get_by_role("textbox")).to_have_value("Only if")


def test_a_tab_from_an_earlier_sign_in_is_cleared_and_can_sign_out(page, send, cluster):
    running(send, name="Secret plan")
    page.goto("/dashboard/agents/helper")
    scriptless, other = page.context.new_page(), page.context.new_page()
    scriptless.route("**/*.js?*", lambda route: route.abort())
    scriptless.goto("/dashboard")
    page.context.clear_cookies()
    other.goto("/dashboard")
    submit(other.get_by_label("API key"), cluster.new_workspace()[1])
    expect(page.locator("h1")).to_have_text("Signed out")

    follow(scriptless.get_by_role("button", name="Sign out"))
    expect(scriptless.get_by_label("API key")).to_be_visible()
    assert not page.context.cookies()


def test_an_open_cancel_panel_asks_again_when_a_colleague_cancels(page, send):
    run, url = running(send)
    page.goto(url)
    page.get_by_text("Cancel run…").click()
    page.get_by_label("Reason").fill("It is looping")
    send(f"{run}/cancel", reason="Wrong input")
    expect(page.get_by_role("alert")).to_contain_text("Someone has just asked this run to stop")
    expect(page.get_by_role("button", name="End this run now")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("#stops")).to_contain_text("Wrong input")
    assert send(run, "GET")["command_state"] == "requested"

    page.get_by_text("End it now…").click()
    follow(page.get_by_role("button", name="End this run now"))
    expect(page.locator("#stops li")).to_contain_text(
        ["Cancelled with the key admin", "Ended at once with the key admin"]
    )
    expect(page.locator("#stops li").last).to_contain_text("It is looping")
    assert send(f"{run}/steps", "GET")["items"][-1]["reason"] == "It is looping"


def test_an_ended_run_shows_a_late_charge_or_grade(page, send):
    run, url = running(send)
    send(f"{run}/finish", status="completed")
    page.goto(url)
    send(f"{run}/usage", id="late", role="executor", credits=120_000)
    expect(page.locator("#credits tfoot")).to_contain_text("$0.12")

    build = upload(send, "", results=[{"name": "tone", "status": "pending"}])
    page.goto(f"/dashboard/runs/{build['id']}")
    expect(page.locator("#comparison")).to_contain_text("Verdict: inconclusive")
    send(f"/v1/runs/{build['id']}/grades", id="g", grades=[{"name": "tone", "status": "passed"}])
    expect(page.locator("#comparison")).to_contain_text("Verdict: pass")
