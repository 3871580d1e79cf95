"""Creating, changing and reading webhooks."""

import pytest

from runtally.contract import limits
from runtally.features.webhooks.notifications import subscribe
from runtally.http.routes import ROUTES
from tests.support.api import ok, rejected
from tests.support.credits import grant
from tests.support.in_process import in_process_replica
from tests.support.planted import PLANTED, tables_with
from tests.support.webhooks import add_webhook, change_webhook


async def test_the_secret_is_returned_once(api, receiver):
    await api.create()
    request = {
        "json": {"url": receiver.url, "agent": "Helper"},
        "headers": {"Idempotency-Key": "k"},
    }
    created = ok(await api.post("/v1/webhooks", **request), 201)
    assert created.pop("secret").startswith("whsec_")
    assert (created["cursor"], created["agent"], created["format"]) == (1, "helper", "standard")
    assert ok(await api.post("/v1/webhooks", **request)) == created
    assert await api.read(f"/v1/webhooks/{created['id']}") == created
    assert await api.paginate("/v1/webhooks") == [created]


async def test_a_patch_changes_only_what_it_names(api, receiver):
    webhook = await add_webhook(api, receiver, types=["run.ended"], statuses=["error"], agent="a")
    changed = await change_webhook(api, webhook, statuses=None, format="slack", enabled=False)
    assert (changed["types"], changed["agent"], "statuses" in changed) == (
        ["run.ended"],
        "a",
        False,
    )
    assert (changed["enabled"], changed["disabled_reason"]) == (False, "requested")
    for fields, cause in ({"types": None}, "needs `types`"), ({"after": 1}, "past the last event"):
        reply = await api.patch(f"/v1/webhooks/{webhook['id']}", json=fields)
        assert cause in rejected(reply, 400, "invalid_request")["detail"]
    assert await api.read(f"/v1/webhooks/{webhook['id']}") == changed


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"types": ["run.finished"]}, "run.ended"),
        ({"types": []}, "types"),
        ({"statuses": ["failed"]}, "error"),
        ({"format": "slack"}, "needs `types`"),
        ({"url": f"ftp://127.0.0.1/{PLANTED}"}, "http or https"),
    ],
)
async def test_bad_settings_are_rejected(api, receiver, fields, cause):
    reply = await api.post("/v1/webhooks", json={"url": receiver.url} | fields)
    detail = rejected(reply, 400, "invalid_request")["detail"]
    assert cause in detail and PLANTED not in detail
    assert await api.paginate("/v1/webhooks") == []


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_a_private_address_needs_the_operators_setting(api, receiver, database_url, host):
    body = {"url": f"http://{host}:{receiver.port}/"}
    webhook = await add_webhook(api, receiver, **body)
    async with in_process_replica(api, database_url) as strict:
        for reply in (
            await strict.post("/v1/webhooks", json=body),
            await strict.patch(f"/v1/webhooks/{webhook['id']}", json=body),
        ):
            assert "RUNTALLY_WEBHOOK_NETWORKS" in rejected(reply, 400, "invalid_request")["detail"]


async def test_every_route_needs_an_admin_key(api, connect, receiver):
    webhook, writer = await add_webhook(api, receiver), await connect(api, "write")
    routes = [route for route in ROUTES if route.path.startswith("/v1/webhooks")]
    assert len(routes) == 8
    for route in routes:
        reply = await writer.request(route.method, route.path.format(webhook=webhook["id"]))
        rejected(reply, 403, "forbidden")


async def test_deleting_removes_the_url_and_frees_a_place(api, receiver, sql, monkeypatch):
    monkeypatch.setattr(limits, "WEBHOOKS", 2)
    first = await add_webhook(api, receiver, url=f"{receiver.url}/{PLANTED}")
    second = await add_webhook(api, receiver)
    reply = await api.post("/v1/webhooks", json={"url": receiver.url})
    assert "limit" in rejected(reply, 400, "invalid_request")["detail"]

    path = f"/v1/webhooks/{first['id']}"
    ok(await api.post(f"{path}/rotate-secret"))
    for _ in range(2):
        ok(await api.delete(path), 204)
    assert await tables_with(sql) == await tables_with(sql, first["secret"]) == []
    for reply in (
        await api.get(path),
        await api.patch(path, json={}),
        await api.post(f"{path}/test"),
    ):
        rejected(reply, 404, "not_found")
    third = await add_webhook(api, receiver)
    listed = await api.paginate("/v1/webhooks", limit=1)
    assert [each["id"] for each in listed] == [second["id"], third["id"]]


async def test_a_test_message_ignores_filters_and_says_how_it_went(api, receiver):
    webhook = await add_webhook(api, receiver, types=["run.ended"])
    receiver.script = [410]
    attempts = [ok(await api.post(f"/v1/webhooks/{webhook['id']}/test")) for _ in range(2)]
    assert [(it["outcome"], it["http_status"]) for it in attempts] == [
        ("failed", 410),
        ("delivered", 204),
    ]
    assert {message.json["type"] for message in receiver.messages} == {"webhook.test"}
    assert len({message.headers["webhook-id"] for message in receiver.messages}) == 2
    assert (await api.read(f"/v1/webhooks/{webhook['id']}"))["enabled"]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({}, ["run.created", "run.ended", "credits.granted"]),
        ({"types": ["run.ended"]}, ["run.ended"]),
        ({"types": ["run.ended", "credits.granted"], "statuses": ["error"]}, ["credits.granted"]),
        ({"types": ["run.created", "run.ended"], "statuses": ["cancelled"]}, ["run.ended"]),
    ],
)
async def test_only_a_wanted_type_and_status_wakes_the_dispatcher(
    api, service, receiver, filters, expected
):
    await add_webhook(api, receiver, **filters)
    woken = []
    subscribe(service, woken.append)
    run = await api.create()
    counts = {"run.created": len(woken)}
    await api.do(run, "cancel")
    counts["run.ended"] = len(woken) - sum(counts.values())
    await grant(api, 1)
    counts["credits.granted"] = len(woken) - sum(counts.values())
    assert [type_ for type_, count in counts.items() if count] == expected
