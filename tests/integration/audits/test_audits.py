import asyncio
import json
import logging
import re

import yaml

from runtally.features.audits.rules.score import CHECKS_VERSION
from tests.support.api import ok, rejected
from tests.support.paths import ROOT

PAGE = (ROOT / "docs/reference/audit.md").read_text()
SOUND = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
UNGUARDED = yaml.safe_load(SOUND) | {"guardrails": []}


async def put(api, blueprint, agent="librarian", **params):
    content = blueprint if isinstance(blueprint, str) else json.dumps(blueprint)
    return await api.put(f"/v1/agents/{agent}/blueprint", content=content, params=params)


async def events(sql):
    return [row["type"] for row in await sql.fetch("SELECT type FROM events ORDER BY seq")]


async def test_new_content_makes_a_version_and_the_same_content_none(api, sql):
    first = ok(await put(api, UNGUARDED))
    assert (first["version"], first["score"], first["changes"]) == (1, 92, None)
    second = ok(await put(api, SOUND))
    assert (second["version"], second["score"], second["label"]) == (2, 100, "GREEN")
    assert second["changes"] == {
        "previous_version": 1,
        "previous_score": 92,
        "previous_checks_version": CHECKS_VERSION,
        "fixed": first["findings"],
        "new": [],
    }
    assert ok(await put(api, yaml.safe_load(SOUND), agent="LIBRARIAN")) == second
    assert await api.read("/v1/agents/librarian/audit") == second
    assert await api.read("/v1/agents/librarian/audit", version=1) == first
    assert (await api.read("/v1/agents/librarian/blueprint", version=1))["blueprint"] == UNGUARDED
    assert (await api.read("/v1/agents/librarian"))["audit_score"] == 100
    assert await events(sql) == ["blueprint.audited"] * 2
    assert ok(await put(api, UNGUARDED))["version"] == 3


async def test_the_same_content_makes_a_version_only_after_the_checks_change(api, sql):
    assert ok(await put(api, SOUND))["checks_version"] == CHECKS_VERSION
    await sql.execute("UPDATE blueprints SET checks_version = checks_version + 1")
    assert ok(await put(api, SOUND))["version"] == 1  # as a newer replica would have left it

    await sql.execute("UPDATE blueprints SET checks_version = 1")
    for params, version in ({"dry_run": True}, None), ({}, 2), ({}, 2):
        audit = ok(await put(api, SOUND, **params))
        assert (audit["version"], audit["checks_version"]) == (version, CHECKS_VERSION)
        assert audit["changes"]["previous_checks_version"] == 1
    assert (await api.read("/v1/agents/librarian/audit", version=1))["checks_version"] == 1
    assert await events(sql) == ["blueprint.audited"] * 2


async def test_a_dry_run_stores_nothing_and_needs_only_a_read_key(api, connect, sql):
    reader = await connect(api, "read")
    preview = ok(await put(reader, SOUND, dry_run=True))
    assert (preview["score"], preview["version"], preview["dashboard_url"]) == (100, None, None)
    rejected(await api.get("/v1/agents/librarian"), 404, "not_found")
    rejected(await put(reader, SOUND), 403, "forbidden")
    ok(await put(api, SOUND))
    worse = ok(await put(reader, UNGUARDED, dry_run=True))
    assert [finding["check"] for finding in worse["changes"]["new"]] == ["guardrails"]
    assert await events(sql) == ["blueprint.audited"]


async def test_what_is_missing_is_named(api, connect):
    await api.create("librarian")
    assert (
        "PUT" in rejected(await api.get("/v1/agents/librarian/audit"), 404, "not_found")["detail"]
    )
    ok(await put(api, SOUND))
    reply = await api.get("/v1/agents/librarian/audit?version=2")
    assert "latest is 1" in rejected(reply, 404, "not_found")["detail"]
    reply = await put(api, {"tools": [{"name": "a", "side_effects": "some"}]}, agent="other")
    assert "`tools[0].side_effects`" in rejected(reply, 400, "invalid_request")["detail"]
    rejected(await api.get("/v1/agents/other"), 404, "not_found")

    stranger, agent_id = await connect(), (await api.read("/v1/agents/librarian"))["id"]
    for path in ("librarian/audit", f"{agent_id}/audit", f"{agent_id}/blueprint"):
        rejected(await stranger.get(f"/v1/agents/{path}"), 404, "not_found")
    for dry_run in (True, False):
        rejected(await put(stranger, SOUND, agent=agent_id, dry_run=dry_run), 404, "not_found")


async def test_drift_counts_from_each_version_and_leaves_the_score(api):
    ok(await put(api, SOUND))
    run = await api.running(agent="librarian")
    await api.do(run, "heartbeat", tool_progress={"active_tools": [{"id": "1", "name": "shell"}]})
    scenario = {"scenario_id": "s", "passed": True, "tools_called": ["find_book"]}
    ok(await api.post("/v1/test-runs", json={"agent": "librarian", "results": [scenario]}), 201)
    audit = await api.read("/v1/agents/librarian/audit")
    assert audit["drift"] == {"undeclared_tools": ["shell"], "unused_tools": ["reserve_book"]}
    assert audit["score"] == 100
    assert ok(await put(api, UNGUARDED))["drift"] == {
        "undeclared_tools": [],
        "unused_tools": ["find_book", "reserve_book"],
    }


async def test_a_secret_is_never_stored_echoed_or_logged(api, sql, caplog):
    caplog.set_level(logging.DEBUG)
    reply = await put(api, f"{SOUND}deploy: {{note: 'use {api.api_key}'}}")
    audit = ok(reply)
    assert (audit["score"], audit["label"], audit["severities"]["critical"]) == (60, "YELLOW", 1)
    assert "60" in audit["note"]
    stored = await sql.fetchval("SELECT blueprints::text FROM blueprints")
    assert "use [masked]" in stored
    assert api.api_key[-48:] not in stored + reply.text + caplog.text


async def test_a_large_blueprint_is_read_in_another_process_to_the_same_effect(api):
    padding = "# padding\n" * 5_000
    assert ok(await put(api, SOUND))["version"] == ok(await put(api, padding + SOUND))["version"]
    rejected(await put(api, padding + "tools: 7"), 400, "invalid_request")


async def test_uploads_at_once_on_two_servers_get_a_version_each(pair):
    async def versions(blueprints):
        replies = await asyncio.gather(*(put(pair[n % 2], b) for n, b in enumerate(blueprints)))
        return sorted(ok(reply)["version"] for reply in replies)

    assert await versions([SOUND] * 8) == [1] * 8
    assert await versions([f"{SOUND}build: {n}" for n in range(8)]) == list(range(2, 10))
