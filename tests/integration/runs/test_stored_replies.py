"""A list shows an ended run's stored reply, and never one that is out of date."""

import inspect
import json
from hashlib import sha256

import msgspec
import pytest

from runtally.contract import limits
from runtally.contract.runs import Run
from runtally.features.maintenance.queries import verify
from runtally.features.maintenance.retention import apply_retention
from runtally.features.runs import reply_backfill
from runtally.features.runs.reply_backfill import backfill_replies
from runtally.models import run_errors, run_texts, run_views
from runtally.models.records import LOWEST_ID
from runtally.models.stored_replies import REPLY_VERSION
from tests.support.credits import charge, configure, differences
from tests.support.runs import assert_listed_as_read
from tests.support.uploads import uploaded

# What each version of the reply was rendered by.
RENDERING_DIGESTS = {1: "cb9c93c1b4f60560", 2: "05889d7308a54422"}
TAMPER = "UPDATE runs SET reply = replace(reply, 'helper', 'tampered')"
SET_VERSION = (
    "UPDATE runs SET ending = ending::jsonb || jsonb_build_object('reply_version', $1::int)"
)
VERSIONS = "SELECT (ending ->> 'reply_version')::int FROM runs ORDER BY started_at"


async def failed_run(api):
    run = await api.running(metadata={"team": 'a "b" \\ \x1e é'})
    await charge(api, run, 10)
    return await api.do(run, "finish", status="error", error={"class": "tool_error"})


async def listed_agents(api):
    return [run["agent_name"] for run in await api.paginate("/v1/runs")]


def test_the_reply_version_is_raised_when_the_rendering_changes():
    sources = [inspect.getsource(module) for module in (run_views, run_errors, run_texts)]
    rendering = [sources, msgspec.json.schema(Run), limits.LISTED_RUN_TEXT_BYTES, limits.CUT_MARK]
    digest = sha256(json.dumps(rendering, sort_keys=True).encode()).hexdigest()[:16]
    assert RENDERING_DIGESTS.get(REPLY_VERSION) == digest, (
        "If any ended run's reply can now differ, raise REPLY_VERSION as "
        "docs/internals/contributing.md describes. Then record the digest."
    )


async def test_a_list_uses_the_stored_reply_only_if_its_version_is_todays(api, sql):
    await failed_run(api)
    await sql.execute(TAMPER)
    assert await listed_agents(api) == ["tampered"]
    for version in None, REPLY_VERSION - 1, REPLY_VERSION + 1:
        await sql.execute(SET_VERSION, version)
        assert await listed_agents(api) == ["helper"]


@pytest.mark.parametrize(
    ("damage", "field"),
    [
        ("reply = replace(reply, 'helper', 'tampered')", "reply.agent_name"),
        ("name = 'renamed'", "reply.name"),
        ("reply = left(reply, 9)", "reply"),
        ("limits = '[]'", "reply"),
    ],
)
async def test_verify_finds_a_reply_that_differs_from_its_run(
    api, service, sql, monkeypatch, damage, field
):
    monkeypatch.setattr(verify, "REPLIES_PER_QUERY", 2)
    await api.do(await api.running(id=LOWEST_ID), "finish", status="completed")
    run_ids = [LOWEST_ID, *sorted([(await failed_run(api))["id"] for _ in range(4)])]
    assert await differences(service, api) == []
    await sql.execute(f"UPDATE runs SET {damage}")
    found = [(each.subject, each.field) for each in await differences(service, api)]
    assert found == [(f"run {run_id}", field) for run_id in run_ids]


async def test_the_reply_follows_every_later_change(api, service, clock, sql):
    run, tests, _ = await failed_run(api), await uploaded(api, "pf"), await api.running()
    await api.do(await api.running(), "cancel", force=True)

    async def expire():
        await clock.advance(2 * 86_400)
        await apply_retention(service)

    seen = [await assert_listed_as_read(api)]
    for change in (
        lambda: charge(api, run, 5),
        lambda: api.do(run, "refund", id="r", credits=3, reason="Sorry"),
        lambda: api.do(tests, "void", reason="Wrong branch"),
        lambda: configure(api, retention_policy={"events_days": 1, "private_history_days": 1}),
        expire,
        lambda: configure(api, retention_policy={"events_days": 7}),
    ):
        await change()
        listed = await assert_listed_as_read(api)
        assert listed not in seen
        seen.append(listed)
    assert await sql.fetch(VERSIONS) == [(REPLY_VERSION,)] * 2 + [(None,), (REPLY_VERSION,)]


async def test_the_backfill_replaces_older_replies_and_leaves_newer_ones(
    api, service, sql, monkeypatch
):
    monkeypatch.setattr(reply_backfill, "RUNS_PER_ROUND", 2)
    *_, newer = [await failed_run(api) for _ in range(6)]
    last_seq = (await api.read("/v1/workspace"))["last_seq"]
    await sql.execute(TAMPER)
    await sql.execute(SET_VERSION, None)
    await sql.execute(f"{SET_VERSION} WHERE id = $2", REPLY_VERSION + 1, newer["id"])

    await backfill_replies(service)
    assert await sql.fetch(VERSIONS) == [(REPLY_VERSION,)] * 5 + [(REPLY_VERSION + 1,)]
    await assert_listed_as_read(api)
    assert (await api.read("/v1/workspace"))["last_seq"] == last_seq


@pytest.mark.parametrize("runs_per_round", [1, 200])
async def test_an_unreadable_run_stops_no_other_workspaces_backfill(
    api, connect, service, sql, monkeypatch, runs_per_round
):
    monkeypatch.setattr(reply_backfill, "RUNS_PER_ROUND", runs_per_round)
    await failed_run(await connect())
    broken = await failed_run(api)
    await sql.execute(SET_VERSION, None)
    await sql.execute("UPDATE runs SET limits = '[]' WHERE id = $1", broken["id"])
    await backfill_replies(service)
    assert await sql.fetch(VERSIONS) == [(REPLY_VERSION,), (None,)]
