"""The dashboard's sign-in, access control, CSRF protection and handling of bad input."""

import gc
import re
import tracemalloc
from urllib import parse
from urllib.parse import parse_qs, urlsplit

from runtally.contract import limits
from runtally.dashboard.controllers import agents
from runtally.dashboard.responses import RESPONSE_HEADERS
from tests.support.api import ok, rejected
from tests.support.builds import upload
from tests.support.dashboard import (
    DashboardClient,
    page_paths,
    parse_page,
    requests_with_text,
    signed_in,
)


def cookie_flags(response):
    return set(response.headers["set-cookie"].lower().split("; ")[1:])


async def paused_run(api):
    run = await api.running()
    return await api.do(run, "pause", id="q1", question="May I?")


async def test_sign_in_redirects_to_the_requested_page(api):
    run, dashboard = await api.create(), DashboardClient(api)
    assert (await dashboard.get("/")).headers["location"] == "/dashboard"
    await api.create(customer="a?b%c")
    for expected in (
        f"/dashboard/runs/{run['id']}",
        "/dashboard?status=live&name=a%26b+c",
        "/dashboard/customers/a%3Fb%25c",
        "/dashboard/agents/helper/test?test=a%2Fb",
    ):
        dashboard.cookies.clear()
        form = parse_page(await dashboard.get(expected, follow_redirects=True)).one("form")
        reply = await dashboard.submit(form, key=f" {api.api_key}\n")
        assert (reply.status_code, reply.headers["location"]) == (303, expected)
        shown = await dashboard.get(expected)
        assert shown.status_code == 200 and api.api_key not in shown.text
    assert cookie_flags(reply) == {"httponly", "samesite=lax", "path=/dashboard", "max-age=1209600"}


async def test_sign_in_is_not_an_open_redirect(api):
    dashboard = DashboardClient(api)
    for url in (
        "https://elsewhere.test/dashboard",
        "//elsewhere.test",
        "/\\elsewhere.test",
        "/dashboard@elsewhere.test",
        "/dashboard/..//elsewhere.test",
        "/dashboard/runs/%2e%2e",
        "/dashboard/runs/x\\..\\..\\..\\v1",
        "%2fdashboard",
        "/dashboard\r\nset-cookie: a=b",
        "/dashboard/sign-in",
        "javascript:alert(1)",
    ):
        reply = await dashboard.sign_in(api.api_key, next=url)
        assert reply.headers["location"] == "/dashboard", url


async def test_the_cookie_is_secure_behind_https(api, service):
    direct = await DashboardClient(api, "https://runtally.test").sign_in(api.api_key)
    proxied = DashboardClient(api)
    proxied.headers["x-forwarded-proto"] = "https"
    assert "secure" in cookie_flags(direct) & cookie_flags(await proxied.sign_in(api.api_key))

    service.public_url = "https://public.test/tally"
    reply = await DashboardClient(api).sign_in(api.api_key, next="/tally/dashboard/agents")
    assert {"secure", "path=/tally/dashboard"} <= cookie_flags(reply)
    assert reply.headers["location"] == "/tally/dashboard/agents"


async def test_pages_need_a_valid_cookie_and_the_api_ignores_it(api):
    dashboard, run = DashboardClient(api), await api.create()
    for key in ("", "rt_wrong", "é\0", api.api_key[:-1]):
        reply = await dashboard.sign_in(key)
        assert parse_page(reply, 401).one(role="alert").text and "set-cookie" not in reply.headers
    for path in ("", "/agents", "/agents/helper", f"/runs/{run['id']}", "/changes"):
        reply = await dashboard.get(f"/dashboard{path}", params={"key": "x"})
        location = urlsplit(reply.headers["location"])
        assert location.path == "/dashboard/sign-in"
        assert parse_qs(location.query)["next"] == [f"/dashboard{path}?key=x"]

    cookie = {"cookie": f"runtally_key={api.api_key}"}
    assert (await dashboard.get("/dashboard", headers=cookie)).status_code == 200
    rejected(await dashboard.get("/v1/runs", headers=cookie), 401, "unauthenticated")
    assert (await dashboard.post("/mcp", json={}, headers=cookie)).status_code == 401


async def test_signing_out_or_revoking_the_key_ends_the_session(api):
    dashboard = await signed_in(api)
    form = (await dashboard.open()).one("form", action="/dashboard/sign-out")
    parse_page(await dashboard.submit(form, token="wrong"), 403)
    elsewhere = {"origin": "http://elsewhere.test"}
    parse_page(
        await dashboard.post(form["action"], data=form.hidden_fields(), headers=elsewhere), 403
    )
    await dashboard.open()
    assert (await dashboard.submit(form)).headers["location"] == "/dashboard/sign-in"
    assert not dashboard.cookies

    key = ok(await api.post("/v1/keys", json={"name": "short", "scope": "read"}), 201)
    await dashboard.sign_in(key["api_key"])
    await dashboard.open()
    ok(await api.delete(f"/v1/keys/{key['id']}"), 204)
    assert (await dashboard.get("/dashboard")).status_code == 303


async def test_cross_site_forms_and_wrong_tokens_are_rejected(api, connect):
    run, dashboard = await paused_run(api), await signed_in(api)
    path = f"/dashboard/runs/{run['id']}"
    fields = (await dashboard.open(f"/runs/{run['id']}")).one(id="cancel").hidden_fields()
    other = await signed_in(await connect(like=api, scope="write"))
    others_token = (await other.open()).hidden_fields()["token"]

    for token in ("", "é", others_token):
        parse_page(await dashboard.post(path, data=fields | {"token": token}), 403)
    for headers in (
        {"origin": "http://elsewhere.test"},
        {"origin": "http://runtally.test:81"},
        {"origin": "null"},
        {"sec-fetch-site": "same-site"},
        {"sec-fetch-site": "cross-site"},
    ):
        parse_page(await dashboard.post(path, data=fields, headers=headers), 403)
        sign_in = await dashboard.post(
            "/dashboard/sign-in", data={"key": api.api_key}, headers=headers
        )
        parse_page(sign_in, 403)
    parse_page(await dashboard.get(path, params=fields))
    parse_page(await dashboard.post(path, data=fields | {"reason": "x" * limits.BODY_BYTES}), 413)
    assert (await api.reread(run))["status"] == "awaiting_input"

    await dashboard.post(path, data=fields, headers={"origin": "http://runtally.test"})
    assert (await api.reread(run))["status"] == "cancelled"


async def test_a_read_key_cannot_write_and_no_key_sees_another_workspace(api, connect):
    run = await paused_run(api)
    path = f"/runs/{run['id']}"
    reader = await signed_in(await connect(like=api, scope="read"))
    page = await reader.open(path)
    assert "May I?" in page.text and not page.one("main").all("form")
    stranger = await signed_in(await connect())
    assert "No runs yet" in (await stranger.open()).text
    await stranger.open(path, 404)
    await stranger.open(f"/agents/{run['agent_id']}", 404)

    for dashboard, status in ((reader, 403), (stranger, 404)):
        fields = (await dashboard.open()).hidden_fields() | {"question": '"q1"', "answer": "yes"}
        fields |= {"reason": "r", "new_key": "k"}
        for command in ("answer", "cancel", "annotate", "void"):
            reply = await dashboard.post(f"/dashboard{path}", data=fields | {"command": command})
            parse_page(reply, status)
    assert (await api.reread(run))["input_status"] == "pending"


async def test_only_an_admin_reaches_the_settings_and_only_a_writer_marks_tests(api, connect):
    await upload(api)
    webhook = "/settings/webhooks/00000000-0000-4000-8000-000000000000"
    writer, reader = [
        await signed_in(await connect(like=api, scope=it)) for it in ("write", "read")
    ]
    for path in ("/settings", webhook):
        assert "need an admin key" in (await writer.open(path, 403)).text
        fields = (await writer.open()).hidden_fields() | {"command": "create_key", "name": "mine"}
        parse_page(await writer.post(f"/dashboard{path}", data=fields | {"scope": "admin"}), 403)
    assert "mine" not in (await api.get("/v1/keys")).text

    page = await writer.open("/agents/bot/test", test="ok-1")
    form, token = page.one(id="marks").one("form"), (await reader.open()).hidden_fields()["token"]
    parse_page(await reader.submit(form, token=token, mark="quarantined", reason="r"), 403)
    parse_page(await writer.submit(form, token=token, mark="quarantined", reason="r"), 403)
    assert (await api.read("/v1/agents/bot/test-marks"))["items"] == []


async def test_user_text_is_escaped_on_every_page(api, sink_url):
    text = "\"'><mark data-planted=1>{{ 7*7 }}</textarea></pre></title>&amp;\u202e"
    replies = [
        (await api.request(method, path, json=body)).raise_for_status().json()
        for method, path, body in requests_with_text(text, sink_url)
    ]
    dashboard = await signed_in(api)
    responses = [await dashboard.get(f"/dashboard{path}") for path in page_paths(replies)]
    responses += [await dashboard.get("/dashboard", params={n: text}) for n in ("name", "status")]
    for response in responses:
        page = parse_page(response, 400 if "status" in response.url.params else 200)
        assert "<mark data-planted=1>{{ 7*7 }}" in page.text, response.url
        assert not page.all("mark") and not page.all(**{"data-planted": "1"})
        if "status" not in response.url.params:
            assert "\u202e" not in page.text, response.url
        assert "default-src 'none'" in response.headers["content-security-policy"]
        assert "unsafe" not in response.headers["content-security-policy"]
        assert response.headers["cache-control"] == "no-store"


async def test_bad_urls_get_an_error_page_with_the_cause(api):
    dashboard = await signed_in(api)
    await dashboard.open("/")
    await upload(api)
    for path, status, words in (
        ("/nowhere/at/all", 404, "no such page"),
        ("/static/..%2Frequest.py", 404, "no such file"),
        ("/static/%00", 404, "no such file"),
        ("/static/" + "x" * 5_000, 404, "no such file"),
        ("/static/base.css/x", 404, "no such file"),
        ("?" + "a=1&" * 100, 400, "at most 100 fields"),
        ("/runs/abc", 400, "first 8 characters"),
        ("/runs/%00", 404, "not a run's id"),
        ("/agents/%00", 400, "NUL"),
        ("/agents?cursor=x", 400, "Start from the first page"),
        ("?cursor=x", 400, "Start from the first page"),
        ("/customers?cursor=x", 400, "Start from the first page"),
        ("/customers/nobody", 404, "customer"),
        ("/settings/webhooks/x", 404, "No webhook"),
        ("/agents/bot/test", 400, "“Test” is required"),
        ("/agents/bot?sort=best", 400, "“Sort” cannot be “best”. Use one of"),
        ("/agents/bot?name=" + "x" * 201, 400, "“Name” can have at most 200 characters"),
        ("/spend?from=0001-01-01", 400, "“From” must be a day"),
        ("/spend?from=2030-01-02&to=2030-01-01", 400, "“From” is later than “To”"),
        ("/spend?by=colour", 400, "or a metadata key"),
        ("/spend?agent=nobody", 404, "No agent"),
        ("/spend/csv?to=9999-12-31", 400, "“To” must be a day"),
        ("?origin=moon", 400, "“Origin” cannot be “moon”. Use one of: user"),
        ("?has_parent=maybe", 400, "“Has a parent” must be true or false"),
        ("?limit=101", 400, "“Limit” can be at most 100."),
        ("?name=a&name=b", 400, "“Name” is given more than once"),
        ("?parent_run_id=abc", 400, "first 8 characters"),
        ("?started_after=10:00", 400, "“From” must be a day, such as 2030-01-31, or a time"),
        ("?started_after=2030-01-02&started_before=2030-01-01", 400, "“From” is later than “To”"),
        ("?status=asleep", 400, "Use one of"),
        ("?agent=nobody", 404, "No agent"),
        ("?worker=%00", 400, "NUL"),
        ("?started_after=soon", 400, "“From” must be a day"),
        ("?metadata=team", 400, "KEY:VALUE"),
        ("/changes?after=-1", 400, "“After” must be at least 0."),
    ):
        message = (await dashboard.open(path, status)).one(role="alert").text
        assert words in message and not re.search(r"[`$]|/v1/|Expected", message), path


async def test_static_files_are_cached_only_under_their_current_version(api):
    dashboard = DashboardClient(api)
    for link in (await dashboard.open("/sign-in")).all("link"):
        assert "immutable" in (await dashboard.get(link["href"])).headers["cache-control"]
        assert (await dashboard.get(link["href"] + "0")).headers["cache-control"] == "no-store"


async def test_every_kind_of_response_has_the_security_headers(api, monkeypatch):
    dashboard, signed_out = await signed_in(api), DashboardClient(api)
    monkeypatch.delattr(agents, "list_agents")
    for client, path, status in (
        (dashboard, "/", 303),
        (dashboard, "/dashboard", 200),
        (dashboard, "/dashboard/agents", 500),
        (dashboard, "/dashboard/runs/abc", 400),
        (signed_out, "/dashboard", 303),
        (signed_out, "/dashboard/static/live.js", 200),
        (signed_out, "/dashboard/static/none.js", 404),
    ):
        response = await client.get(path)
        assert response.status_code == status, path
        assert RESPONSE_HEADERS.items() <= dict(response.headers).items(), path


async def test_malformed_forms_are_rejected(api):
    dashboard = DashboardClient(api)
    upload = b'--x\r\nContent-Disposition: form-data; name="key"; filename="a"\r\n\r\nv\r\n--x--'
    for content_type, body, status in (
        ("multipart/form-data; boundary=x", upload, 401),
        ("multipart/form-data", b"--x", 401),
        ("application/x-www-form-urlencoded", b"key=a&key=%ed%a0%80\xff%&next=%00&=", 401),
        ("application/x-www-form-urlencoded", b"a=1&" * 100, 400),
    ):
        headers = {"content-type": content_type}
        response = await dashboard.post("/dashboard/sign-in", content=body, headers=headers)
        assert parse_page(response, status).one(role="alert").text


async def test_forms_and_queries_are_not_kept_in_memory(api):
    dashboard = DashboardClient(api)
    await dashboard.sign_in("wrong")
    tracemalloc.start()
    try:
        for n in range(10):
            padding = f"{n}" * 50_000
            await dashboard.sign_in("wrong", padding=padding)
            await dashboard.open("/sign-in", padding=padding)
        parse.urlsplit.cache_clear()  # filled by the test client
        gc.collect()
        snapshot = tracemalloc.take_snapshot()
    finally:
        tracemalloc.stop()
    parsed = snapshot.filter_traces([tracemalloc.Filter(True, parse.__file__)])
    assert sum(trace.size for trace in parsed.traces) < 50_000
