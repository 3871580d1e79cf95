"""Fixtures that drive the dashboard in Chromium, against real servers."""

import shutil

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.builds import result

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
TIMEOUT_MS = 30_000


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as driver:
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
        sign_in(context, api_key)
        context.on("weberror", lambda failure: errors.append(failure.error))
        context.on(
            "console", lambda line: "Security Policy" in line.text and errors.append(line.text)
        )
        context.on("request", lambda sent: sent.url.startswith(url) or errors.append(sent.url))
        yield context.new_page()
    assert not errors


def sign_in(context, api_key):
    cookie = {"name": "runtally_key", "value": api_key, "domain": "127.0.0.1", "path": "/dashboard"}
    context.add_cookies([cookie])


def running(send, **fields):
    run = send("/v1/runs", agent="helper", status="running", heartbeat_timeout_s=None, **fields)
    return f"/v1/runs/{run['id']}", f"/dashboard/runs/{run['id']}"


def upload(send, codes, **options):
    """Uploads a build of `helper` with one test for each outcome code, named t0, t1 and so on."""
    results = [result(f"t{number}", code) for number, code in enumerate(codes)]
    return send(
        "/v1/test-runs", **{"agent": "helper", "branch": "main", "results": results} | options
    )


def texts(locator):
    return [" ".join(text.split()) for text in locator.all_inner_texts()]


def listed_ids(page):
    rows = page.locator("#runs tbody tr")
    return [
        id_.removeprefix("run-") for id_ in rows.evaluate_all("rows => rows.map(row => row.id)")
    ]


def follow(locator):
    """Clicks a link or a form's button, and waits for the page that it leads to."""
    with locator.page.expect_navigation():
        locator.click()


def submit(field, text):
    """Types into a field, and sends its form with Enter."""
    field.fill(text)
    with field.page.expect_navigation():
        field.press("Enter")
