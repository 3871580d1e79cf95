"""What all routes share: validation, size limits, scopes, errors, and lookup by name or prefix."""

import gzip
import json
from uuid import uuid4

import pytest

from runtally.contract import limits
from runtally.http import otlp
from runtally.http.routes import ROUTES
from runtally.http.routing import PATH_PARAMETER
from tests.support.api import ok, rejected


def nested(depth):
    return "[" * depth + "]" * depth


@pytest.mark.parametrize(
    ("body", "expected_detail"),
    [
        ('{"agent": "a", "budgt": 1}', "budgt"),
        ('{"agent": "a", "advisor": {"calls": 1}}', "calls"),
        ("", "agent"),
        ("[]", "object"),
        ('{"agent": "a"', "not JSON"),
        (b'{"agent": "\xff"}', "UTF-8"),
        ('{"agent": "a/b"}', "/"),
        ('{"agent": "  "}', "agent"),
        (r'{"agent": "a\u0000"}', "NUL"),
        (r'{"agent": "a", "session_id": "\ud800"}', "surrogate"),
        (r'{"agent": "a", "name": "\u0000", "input": NaN}', "NaN"),
        (r'{"agent": "a", "name": "\u0000", "input": 1e999}', "1e999"),
        (r'{"agent": "a", "\ud800": 1}', "Unknown field"),
        (json.dumps({"agent": "a" * 201}), "200"),
        ('{"agent": "a", "id": "7"}', "UUID"),
        ('{"agent": "a", "origin": "moon"}', "schedule"),
        ('{"agent": "a", "budget": 1.5}', "budget"),
        ('{"agent": "a", "budget": 1000000000001}', "budget"),
        ('{"agent": "a", "budget": 1' + "0" * 40 + "}", "budget"),
        ('{"agent": "a", "heartbeat_timeout_s": 0}', "heartbeat_timeout_s"),
        ('{"agent": "a", "started_at": "0001-01-01T00:00:00+05:00"}', "range"),
        (json.dumps({"agent": "a", "metadata": {str(n): "" for n in range(51)}}), "metadata"),
        (json.dumps({"agent": "a", "metadata": {"k": "é" * 9_000}}), "metadata"),
        ('{"agent": "a", "input": ' + nested(64) + "}", "64 levels"),
        (nested(100_000), "64 levels"),
    ],
    ids=lambda value: ascii(value)[:40],
)
async def test_an_invalid_body_is_rejected_with_its_cause(shared_api, body, expected_detail):
    problem = rejected(await shared_api.post("/v1/runs", content=body), 400, "invalid_request")
    assert expected_detail in problem["detail"]
    assert (await shared_api.read("/v1/workspace"))["last_seq"] == 0


@pytest.mark.parametrize(
    ("query", "expected_detail"),
    [
        ("limt=5", "limt"),
        ("limit=0", "limit"),
        ("limit=101", "limit"),
        ("limit=1&limit=2", "more than once"),
        ("status=done", "awaiting_input"),
        ("session_id=%00", "NUL"),
        ("session_id=%ff", "surrogate"),
        ("metadata=team", "KEY:VALUE"),
        ("started_after=yesterday", "started_after"),
    ],
)
async def test_an_invalid_query_is_rejected_with_its_cause(shared_api, query, expected_detail):
    problem = rejected(await shared_api.get(f"/v1/runs?{query}"), 400, "invalid_request")
    assert expected_detail in problem["detail"]


async def test_unstorable_characters_in_free_text_are_replaced(api):
    body = (
        r'{"agent": "a", "name": "a\u0000\ud800😀\ud83d\ude00", "metadata": {"\u0000": "\\u0000"}, '
    )
    body += '"input": [' + nested(62) + ', "[[[\\"", 1' + "0" * 30 + "]}"
    run = await api.reread(ok(await api.post("/v1/runs", content=body.encode()), 201))
    assert run["name"] == "a\ufffd\ufffd😀😀"
    assert run["metadata"] == {"\ufffd": r"\u0000"}
    assert run["input"][1:] == ['[[["', 10**30]


async def test_bodies_are_limited_after_gunzip(api):
    async def post(size):
        body = gzip.compress(json.dumps({"agent": "a", "input": "x" * size}).encode())
        return await api.post("/v1/runs", content=body, headers={"Content-Encoding": "gzip"})

    ok(await post(limits.BODY_BYTES - 100), 201)
    rejected(await post(limits.BODY_BYTES), 413, "too_large")
    rejected(await api.post("/v1/runs", content=b" " * (limits.BODY_BYTES + 1)), 413, "too_large")
    too_many = {"commands": [{}] * (limits.BATCH_COMMANDS + 1)}
    rejected(await api.post("/v1/batch", json=too_many), 413, "too_large")


async def test_every_route_needs_its_scope_and_rejects_unknown_parameters(api, connect):
    clients = {scope: await connect(api, scope) for scope in ("read", "write")}
    for route in (route for route in ROUTES if route.path.startswith("/v1")):
        path = PATH_PARAMETER.sub(str(uuid4()), route.path)
        if path in otlp.PATHS:  # whose errors are not problems
            assert (await api.post(path, headers={"Authorization": ""})).status_code == 401
            assert (await clients["read"].post(path, json={})).status_code == 403
            assert "typo" in ok(await api.post(f"{path}?typo=1", json={}), 400)["message"]
            continue
        writes = route.method != "GET"
        for header in ("", f"Bearer {api.api_key[:-4]}0000", "Bearer nonsense"):
            response = await api.request(route.method, path, headers={"Authorization": header})
            rejected(response, 401, "unauthenticated")
        if writes or route.scope == "admin":
            lower_scope = clients["write" if route.scope == "admin" else "read"]
            response = await lower_scope.request(
                route.method, path, json={"tools": [{"name": "t"}]}
            )
            rejected(response, 403, "forbidden")
        problem = rejected(
            await api.request(route.method, f"{path}?typo=1"), 400, "invalid_request"
        )
        assert "typo" in problem["detail"]


@pytest.mark.parametrize(
    "setting", ["prepaid", "auto_refund_causes", "auto_refund_daily_limit", "retention_policy"]
)
async def test_a_null_setting_is_rejected_rather_than_ignored(shared_api, setting):
    reply = await shared_api.patch("/v1/workspace", json={setting: None})
    assert setting in rejected(reply, 400, "invalid_request")["detail"]


async def test_unknown_routes_and_methods_get_problem_responses(api):
    rejected(await api.get("/v1/nothing"), 404, "not_found")
    rejected(await api.put("/v1/runs"), 405, "method_not_allowed")


async def test_health_and_reference_need_no_key_and_no_network(api, sql):
    del api.headers["Authorization"]
    assert await api.read("/healthz") == await api.read("/readyz") == {"status": "ok"}
    assert [(await api.head(path)).status_code for path in ("/healthz", "/readyz")] == [200, 200]
    document = await api.read("/openapi.json")
    assert sum(len(methods) for methods in document["paths"].values()) == len(ROUTES)
    page = (await api.get("/docs")).text
    assert "/v1/runs/{run}/heartbeat" in page
    assert "//" not in page

    await sql.execute("DELETE FROM schema_migrations")
    response = await api.get("/readyz")
    assert "migrate" in rejected(response, 503, "unavailable")["detail"]
    assert response.headers["Retry-After"] == "1"


async def test_a_key_is_shown_once_stored_hashed_and_revocable(api, sql):
    body, retry = {"name": "ci", "scope": "Write"}, {"Idempotency-Key": "k"}
    key = ok(await api.post("/v1/keys", json=body, headers=retry), 201)
    secret = key.pop("api_key")
    assert ok(await api.post("/v1/keys", json=body, headers=retry)) == key
    assert (await api.paginate("/v1/keys", limit=1))[1] == key
    for table in ("api_keys", "receipts"):
        assert secret[-48:] not in str(await sql.fetch(f"TABLE {table}"))

    as_ci = {"Authorization": f"Bearer {secret}"}
    ok(await api.get("/v1/runs", headers=as_ci))
    ok(await api.delete(f"/v1/keys/{key['id']}"), 204)
    rejected(await api.get("/v1/runs", headers=as_ci), 401, "unauthenticated")
    assert len(await api.paginate("/v1/keys")) == 1


async def test_agents_are_matched_ignoring_case_suggested_and_archived(api):
    first = await api.create(" Straße-Bot ")
    again = await api.running(agent="STRASSE-bot")
    by_id = await api.create(first["agent_id"].upper())
    await api.create("another")
    assert {run["agent_name"] for run in (first, again, by_id)} == {"Straße-Bot"}
    agent = await api.read("/v1/agents/strasse-bot")
    assert (agent["run_counts"]["queued"], agent["run_counts"]["running"]) == (2, 1)
    assert agent["last_run"]["id"] == by_id["id"]
    for path in (
        "/v1/agents/strasse-bo",
        "/v1/runs?agent=strasse-bo",
        "/v1/test-runs?agent=strasse-bo",
    ):
        assert "Straße-Bot" in rejected(await api.get(path), 404, "not_found")["detail"]
    rejected(await api.post("/v1/runs", json={"agent": str(uuid4())}), 404, "not_found")
    by_unknown_id = rejected(await api.get(f"/v1/agents/{uuid4()}"), 404, "not_found")
    assert "has the id" in by_unknown_id["detail"]

    async def names():
        return [agent["name"] for agent in await api.paginate("/v1/agents", limit=1)]

    ok(await api.delete(f"/v1/agents/{first['agent_id']}"), 204)
    assert await names() == ["another"]
    assert len(await api.paginate("/v1/runs", agent="straße-bot")) == 3
    await api.create("straße-bot")
    assert await names() == ["another", "Straße-Bot"]


async def test_a_run_is_found_by_a_unique_prefix(api):
    first = await api.create(id="abcdef01-0000-4000-8000-000000000000")
    await api.create(id="abcdef01-1000-4000-8000-000000000000")
    assert (await api.read("/v1/runs/ABCDEF01-0"))["id"] == first["id"]
    rejected(await api.get("/v1/runs/abcdef01"), 400, "ambiguous_id")
    rejected(await api.get("/v1/runs/abcdef0"), 400, "invalid_request")
    rejected(await api.get("/v1/runs/abcdef02"), 404, "not_found")
    rejected(await api.get("/v1/runs/no-such-run"), 404, "not_found")
