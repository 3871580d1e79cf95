"""Spend, customers, settings and the demo's workspace, in Chromium."""

import csv
import json

import httpx
from click.testing import CliRunner
from playwright.sync_api import expect

from runtally.cli import main
from tests.support.browser import follow, running, submit, texts


def charge(send, run, credits, at, **fields):
    usage = {"id": at, "role": "executor", "credits": credits, "occurred_at": at}
    send(f"{run}/usage", **usage | fields)


def test_spend_is_shown_and_downloaded_for_any_period_and_group(page, send):
    first, _ = running(send, customer="acme", metadata={"team": "=cmd()"})
    second = f"/v1/runs/{send('/v1/runs', agent='other', status='running')['id']}"
    charge(send, first, 99_000_000, "2025-02-28T23:59:59.999999Z")
    charge(send, first, 1_234_567, "2025-03-01T00:00:00Z", model="big")
    charge(send, second, 3_000, "2025-03-02T23:59:59.999999Z", model="tiny", role="advisor")
    charge(send, second, None, "2025-03-02T12:00:00Z", model="unheard-of", input_tokens=10)
    charge(send, second, 99_000_000, "2025-03-03T00:00:00Z")
    page.goto("/dashboard")
    follow(page.get_by_role("link", name="Spend", exact=True))
    page.get_by_label("From").fill("2025-03-01")
    submit(page.get_by_label("To (UTC)"), "2025-03-02")

    def spent():
        return texts(page.locator("#spend-table tbody :is(th, td:nth-child(2))"))

    assert spent() == ["helper", "$1.23", "other", "<$0.01"]
    expect(page.locator("#spend-table tfoot .money").first).to_have_attribute("title", "$1.237567")
    expect(page.locator(".chart rect")).to_have_count(2)
    expect(page.locator("#unpriced")).to_contain_text("1 unpriced call")
    for group, expected in {
        "Model": ["big", "$1.23", "tiny", "<$0.01", "unheard-of", "$0.00"],
        "Role": ["Executor", "$1.23", "Advisor", "<$0.01"],
        "Customer": ["acme", "$1.23", "No customer", "<$0.01"],
    }.items():
        follow(page.get_by_label("Group by").get_by_role("link", name=group))
        assert spent() == expected
    submit(page.get_by_label("Metadata key"), "team")
    assert spent() == ["=cmd()", "$1.23", "No team", "<$0.01"]

    charge(send, first, 5, "2025-03-01T01:00:00Z")  # too late for this page, and so for its file
    with page.expect_download() as started:
        page.get_by_role("link", name="Download CSV").click()
    assert started.value.suggested_filename == "spend-2025-03-01-to-2025-03-02.csv"
    rows = csv.DictReader(started.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["metadata.team"], row["credits"]) for row in rows] == [
        ("'=cmd()", "1234567"),
        ("", "3000"),
    ]


def test_a_customer_has_a_page_with_its_allowance_refunds_and_runs(page, send):
    send("/v1/customers/a%3Fb", "PUT", allowance={"credits": 10_000_000, "period": "month"})
    run, url = running(send, customer="a?b", name="Theirs")
    running(send, name="Not theirs")
    send(f"{run}/usage", id="u", role="executor", credits=3_000_000)
    send(f"{run}/finish", status="completed")
    send(f"{run}/refund", id="r", reason="goodwill", credits=500_000)
    page.goto("/dashboard/spend?by=customer")
    assert texts(page.locator("#spend-table tfoot td"))[:3] == ["$2.50", "$3.00", "$0.50"]
    for start in (page.url, url, "/dashboard/customers"):
        page.goto(start)
        follow(page.get_by_role("link", name="a?b"))
        expect(page.locator("#allowance")).to_contain_text("$7.50 available")
    expect(page.locator("#spend")).to_contain_text("$2.50 after $0.50 of refunds")
    assert texts(page.locator("#recent th a")) == ["Theirs"]


def test_a_key_is_created_once_and_revoked(page, send, cluster):
    page.goto("/dashboard/settings")
    page.get_by_text("Create a key").click()
    page.get_by_label("Scope").select_option("write")
    submit(page.get_by_label("Key name"), "deploy bot")
    headers = {"authorization": f"Bearer {page.get_by_label('The secret').inner_text()}"}
    assert httpx.get(f"{cluster.urls[1]}/v1/runs", headers=headers, verify=False).is_success
    page.reload()
    expect(page.locator("#secret")).to_contain_text("shown only then")

    row = page.locator("#keys li", has_text="deploy bot write")
    row.get_by_text("Revoke…").click()
    follow(row.get_by_role("button", name="Revoke"))
    assert [key["name"] for key in send("/v1/keys", "GET")["items"]] == ["admin"]


def test_an_alert_fires_on_the_first_page_and_its_webhook_lists_the_attempts(page, send, receiver):
    page.goto("/dashboard/settings")
    page.get_by_text("Add a webhook").click()
    page.get_by_label("alert.fired").check()
    submit(page.get_by_role("textbox", name="URL"), f"{receiver.url}/hidden-token")
    expect(page.get_by_label("The secret")).to_contain_text("whsec_")
    assert "hidden-token" not in page.content()

    page.get_by_text("Add an alert rule").click()
    page.get_by_label("Rule name").fill("costly")
    page.get_by_label("Threshold (").fill("150")
    submit(page.get_by_label("Window"), "60")
    expect(page.get_by_role("alert")).to_contain_text("is a percentage, from 0 to 100")
    page.get_by_label("Fires when").select_option("spend")
    submit(page.get_by_label("Threshold ("), "1.15")
    rule = send("/v1/alert-rules/costly", "GET")
    assert (rule["threshold"], rule["window_s"]) == (1_150_000, 3_600)

    receiver.script = [500]
    page.goto("/dashboard")
    send(f"{running(send)[0]}/usage", id="u", role="executor", credits=2_000_000)
    expect(page.locator("#alerts")).to_contain_text("costly spend over $1.15 in 1h")
    follow(page.get_by_role("link", name="Alert rules"))
    follow(page.get_by_role("link", name="Recent attempts"))
    for _ in range(300):  # the retry comes within a second, and is stored soon after
        if page.locator("#attempts li").count() == 2:
            break
        page.wait_for_timeout(100)
        page.reload()
    assert texts(page.locator("#attempts li > :nth-child(-n+2)")) == [
        *("Delivered", "alert.fired HTTP 204", "Failed", "alert.fired HTTP 500"),
    ]
    follow(page.get_by_role("button", name="Send a test"))
    expect(page.locator("#tested")).to_contain_text("Delivered")
    follow(page.get_by_role("button", name="Disable"))
    assert send("/v1/webhooks", "GET")["items"][0]["enabled"] is False
    page.get_by_text("Replace the secret…").click()
    follow(page.get_by_role("button", name="Replace the secret"))
    expect(page.get_by_label("The secret")).to_contain_text("whsec_")

    page.goto("/dashboard/settings")
    for card, path in (("#webhooks", "/v1/webhooks"), ("#alerts", "/v1/alert-rules")):
        page.locator(card).get_by_text("Delete…").click()
        follow(page.locator(card).get_by_role("button", name="Delete"))
        assert send(path, "GET")["items"] == []


def test_the_demo_shows_every_part(page, send, cluster, api_key):
    arguments = ["demo", "--json", "--url", cluster.urls[1], "--api-key", api_key]
    assert json.loads(CliRunner().invoke(main, arguments, catch_exceptions=False).output)

    def run(query):
        return f"/runs/{send(f'/v1/runs?{query}', 'GET')['items'][0]['id']}"

    [webhook] = send("/v1/webhooks", "GET")["items"]
    for path, selectors in {
        "": ["#alerts", "#attention li"],
        run("name=Competitor scan"): [".interrupted", ".waterfall"],
        run("name=Full crawl"): ["#stops"],
        run("name=Review: payments"): ["#attempts"],
        run("name=Refund to an old card"): [".exchange", "#annotations li"],
        run("name=Churn themes"): ["#tree-cost"],
        run("status=completed&agent=code-reviewer&key=429"): ["#metrics", "#why-it-passes"],
        "/agents/support-agent?name=evals": ["#off-branch", "#metrics", "#duration .mark"],
        "/agents/code-reviewer?sort=marked": ["#tests li"],
        "/spend": ["#unpriced", "text=of refunds"],
        "/customers/acme": ["#allowance .meter"],
        f"/settings/webhooks/{webhook['id']}": ["#attempts li"],
    }.items():
        page.goto(f"/dashboard{path}")
        for selector in selectors:
            expect(page.locator(selector).first).to_be_visible()
    follow(page.get_by_role("link", name="API", exact=True))
    expect(page.locator("#set_price")).to_be_visible()
    send(f"/v1/webhooks/{webhook['id']}", "PATCH", enabled=False)
