"""The dashboard in Chromium, against real servers."""

import shutil
from uuid import uuid4

import httpx
import pytest

from tests.support.dashboard import page_paths, requests_with_text

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
TIMEOUT_MS = 30_000

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on PATH")


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=TIMEOUT_MS)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture
def api_key(cluster):
    return cluster.new_workspace()[1]


@pytest.fixture
def send(cluster, api_key):
    """Writes go to one server, and the browser to the other."""
    headers = {"Authorization": f"Bearer {api_key}"}
    with httpx.Client(base_url=cluster.urls[1], headers=headers, timeout=30, verify=False) as api:
        yield (
            lambda path, method="POST", **body: (
                api.request(method, path, json=body or None).raise_for_status().json()
            )
        )


@pytest.fixture
def page(browser, cluster, api_key):
    """Signed in. A script error, a CSP violation or a request to another host fails the test."""
    url, errors = cluster.urls[0], []
    with browser.new_context(base_url=url) as context:
        context.add_cookies([{"name": "runtally_key", "value": api_key, "url": url}])
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(url) or errors.append(sent.url))
        yield page
    assert not errors


def running(send, **fields):
    run = send("/v1/runs", agent="helper", status="running", heartbeat_timeout_s=None, **fields)
    return f"/v1/runs/{run['id']}", f"/dashboard/runs/{run['id']}"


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
    expect(page.locator("#credits")).to_contain_text("$1.234567")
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
    expect(page.locator("#live")).to_be_hidden()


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
    expect(state).to_have_text("Signed out")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()


def test_no_text_makes_a_page_wider_than_its_window(page, send):
    requests, blueprint = requests_with_text("<img src=x onerror=alert(1)>" + "W" * 600)
    replies = [send(path, **body) for path, body in requests]
    send(f"/v1/agents/{replies[0]['agent_id']}/blueprint", "PUT", **blueprint)
    for path in page_paths(replies):
        assert page.goto(f"/dashboard{path}").ok
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        for width in (360, 768, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, path
