"""Routing of escaped paths, and the `Allow` header."""

import re
from collections import defaultdict
from urllib.parse import quote

from runtally.server.app import build_app
from tests.support.api import ok, rejected

HOLD_IDS = [
    *("/", "//", ".", "..", "a/", "/a", "a//b", "a", "./", "../..", "a/../b", "/holds/", "/" * 200),
    *("%2F", "%2f", "%252F", "%", "%2E", "%00", "\\", "?", "#", ";", "+", " ", "\n", "é/"),
]


def allowed(response):
    return set(response.headers["allow"].split(", "))


async def test_every_path_allows_the_methods_of_all_its_routes(api):
    methods = defaultdict(set)
    for route in build_app().routes:
        methods[re.sub(r"\{.*?\}", "x", route.path)].update(route.methods)
    assert methods["/v1/runs"] == {"GET", "POST", "OPTIONS"}
    assert methods["/healthz"] == {"GET", "HEAD", "OPTIONS"}
    methods["/v1/runs/x/holds/%2F"] = {"DELETE", "OPTIONS"}
    for path, expected in methods.items():
        options, trace = await api.options(path), await api.request("TRACE", path)
        assert (options.status_code, trace.status_code) == (204, 405), path
        assert allowed(options) == allowed(trace) == expected, path


def test_any_hold_that_can_be_placed_can_be_released(client):
    run = client.create_run("helper", status="running", worker="w")
    for hold_id in HOLD_IDS:
        client.place_hold(run.id, credits=1, id=hold_id)
    for remaining, hold_id in reversed(list(enumerate(HOLD_IDS))):
        client.release_hold(run.id, hold_id)
        assert client.get_workspace().held == remaining, hold_id


async def test_an_escaped_slash_does_not_reach_another_route(api):
    run = await api.create("a")
    ok(await api.put("/v1/agents/a/blueprint", json={"tools": ["t"]}))
    for name in ("/", "a/", "/a", "a/blueprint"):
        for method in ("GET", "DELETE"):
            reply = await api.request(method, f"/v1/agents/{quote(name, safe='')}")
            assert "without `/`" in rejected(reply, 400, "invalid_request")["detail"]
    rejected(await api.post(f"/v1/runs/{run['id']}%2Fcancel"), 405, "method_not_allowed")


async def test_a_path_parameter_is_decoded_once(shared_api):
    for name in ("a%2Fb", "100%", "%41", "é é?"):
        path = f"/v1/%61gents/{quote(name, safe='')}/blueprint?dry_run=true"
        assert ok(await shared_api.put(path, json={"tools": ["t"]}))["agent_name"] == name
