"""A rolling upgrade from the last release, with a real replica of that release serving."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from runtally.contract.errors import Unavailable
from runtally.engine import upgrades
from runtally.engine.commands import NewFeature
from runtally.engine.migrations import known_migrations, migrate, schema_version
from runtally.features.erasure.rules import request_for_run
from runtally.features.maintenance.retention import apply_retention
from runtally.features.runs.reaper import Reaper
from runtally.features.runs.reply_backfill import backfill_replies
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.compat.release import RELEASED_SCHEMA_VERSION, extract_release, released_replica
from tests.support.api import Api, ok, rejected
from tests.support.credits import (
    charge,
    charge_many,
    charge_tokens,
    configure,
    differences,
    hold,
    set_price,
    summed_through,
)
from tests.support.customers import with_key
from tests.support.in_process import in_process_replica
from tests.support.migrations import blocked_backend, old_snapshot
from tests.support.replicas import Replica, run_in_thread
from tests.support.runs import assert_listed_as_read
from tests.support.steps import tool_step
from tests.support.uploads import uploaded
from tests.support.waiting import until
from tests.support.webhooks import add_webhook

NEW_MIGRATIONS = known_migrations()[RELEASED_SCHEMA_VERSION:]
GRADE = {"name": "t", "status": "passed"}


@pytest.fixture
def database_url(databases):
    url = run_in_thread(databases.empty())
    yield url
    run_in_thread(databases.drop(url))


@pytest.fixture
def old_replica(tmp_path, database_url):
    extract_release(tmp_path)
    with released_replica(tmp_path, database_url) as replica:
        yield replica


@pytest.fixture
async def old(old_replica):
    """A client of the old replica, in a workspace that the release created."""
    async with Api(*old_replica.create_workspace(), base_url=old_replica.url) as client:
        yield client


async def use_service(writer, reader):
    """Writes to every table that a run or an upload touches, and reads the result back."""
    run = await writer.running(input="in", budget=100)
    await writer.do(run, "heartbeat")
    ok(await hold(writer, run, 9, id="h"), 201)
    await charge(reader, run, 5, hold_id="h")
    await writer.do(run, "finish", status="completed", output="out")
    assert (await reader.reread(run))["credits"] == 5
    tests = await uploaded(writer, "pf")
    assert len(await reader.paginate(f"/v1/runs/{tests['id']}/results")) == 2
    for path in ("/readyz", "/v1/runs", "/v1/events", "/v1/ledger", "/v1/workspace"):
        ok(await reader.get(path))


@asynccontextmanager
async def continuous_traffic(api):
    """Yields a function that waits for a full round of requests. Any failed request raises."""
    rounds = 0
    stopping = False

    async def send():
        nonlocal rounds
        while not stopping:
            await use_service(api, api)
            rounds += 1

    async def wait_for_round():
        target = rounds + 2  # the round in progress began earlier
        await until(lambda: rounds >= target or sender.done())

    sender = asyncio.create_task(send())
    try:
        yield wait_for_round
    finally:
        stopping = True
        await sender


async def test_the_old_replica_serves_before_during_and_after_migrating(old, database_url, sql):
    assert await sql.fetchval("SELECT max(version) FROM schema_migrations") == (
        RELEASED_SCHEMA_VERSION
    )
    async with continuous_traffic(old) as wait_for_round:
        await wait_for_round()
        async with old_snapshot(database_url):
            migrating = asyncio.create_task(migrate(database_url))
            await blocked_backend(sql, "INDEX CONCURRENTLY")
            await wait_for_round()
        assert await migrating == [migration.name for migration in NEW_MIGRATIONS]
        await wait_for_round()

    async with in_process_replica(old, database_url) as new:
        await use_service(old, new)
        await use_service(new, old)
        assert await differences(new.service, new) == []


async def test_usage_reports_include_the_old_replicas_charges(old, database_url, sql):
    run = await old.running()
    await charge_many(old, run, 10)
    await migrate(database_url)
    assert await summed_through(sql, old) == 10

    async with in_process_replica(old, database_url) as new:
        for writer, charges, total, watermark in (
            (old, 1_000, 1_010, 10),
            (new, 1, 1_011, 1_010),
            (old, 5, 1_016, 1_010),
        ):
            await charge_many(writer, run, charges)
            assert await summed_through(sql, old) == watermark
            for reader in (old, new):
                assert (await reader.read("/v1/usage"))["items"][0]["credits"] == total
            assert await differences(new.service, new) == []


async def test_reports_have_the_token_counts_of_the_old_replicas_charges(old, database_url):
    async def spend(writer):
        await charge(writer, run, 1, input_tokens=100, output_tokens=10, cached_tokens=1)
        await charge(writer, run, 1)

    async def assert_counted(calls, team="red"):
        for group_by in "day", "customer", "metadata.team":
            (item,) = (await new.read("/v1/usage", group_by=group_by))["items"]
            counts = item["input_tokens"], item["output_tokens"], item["cached_tokens"]
            assert (*counts, item["credits"]) == (100 * calls, 10 * calls, calls, 2 * calls)
        assert item["metadata.team"] == team
        assert await differences(new.service, new) == []

    run = await old.running(metadata={"team": "red"})
    await spend(old)
    await migrate(database_url)
    async with in_process_replica(old, database_url) as new:
        await assert_counted(1)
        for calls, writer in (2, old), (3, new):
            await spend(writer)
            await assert_counted(calls)
        assert {entry["pricing"] for entry in await new.paginate("/v1/ledger")} == {"reported"}
        await new.service.writer.submit_background(
            new.workspace_id, lambda uow: request_for_run(uow, run["id"])
        )
        await assert_counted(3, team=None)


async def test_prices_work_beside_the_old_replica_which_rejects_restricted_keys(old, database_url):
    await migrate(database_url)
    async with in_process_replica(old, database_url) as new:
        run = await old.running()
        await set_price(new, "ours", 400_000)
        for _ in range(3):
            await charge_tokens(new, run, "ours", 1)
            await charge(old, run, 10)
        assert (await old.reread(run))["credits"] == 32
        assert await differences(new.service, new) == []

        for fields in {"customer": "ann"}, {"expires_at": "2200-01-01T00:00:00Z"}:
            async with with_key(new, **fields) as restricted:
                ok(await restricted.get("/v1/runs"))
                for key in restricted.api_key, restricted.api_key[: len(old.api_key)]:
                    reply = await old.get("/v1/runs", headers={"Authorization": f"Bearer {key}"})
                    rejected(reply, 401, "unauthenticated")

        allowance = {"credits": 1, "period": "day"}
        for method, path, body in (
            ("POST", "/v1/runs", {"agent": "a", "customer": "ann"}),
            ("POST", "/v1/grants", {"id": "g", "credits": 1, "customer": "ann"}),
            ("PUT", "/v1/customers/ann", {"allowance": allowance}),
            ("PATCH", "/v1/workspace", {"default_allowance": allowance}),
            ("POST", "/v1/customers/ann/erase", {}),
            ("POST", f"/v1/runs/{run['id']}/erase", {}),
            ("POST", f"/v1/runs/{run['id']}/grades", {"id": "g", "grades": [GRADE]}),
        ):
            rejected(await new.request(method, path, json=body), 503, "unavailable")
        reply = await new.post("/v1/traces", json={})
        assert reply.status_code == 503 and "older release" in reply.json()["message"]


async def test_the_old_replicas_audits_keep_their_scores_and_name_its_checks(old, database_url):
    async def upload(api, agent):
        shell = {"tools": [{"name": "run_shell"}]}
        return ok(await api.put(f"/v1/agents/{agent}/blueprint", json=shell))

    await upload(old, "before")
    await migrate(database_url)
    await upload(old, "during")
    async with in_process_replica(old, database_url) as new:
        for agent in "before", "during":
            audit = await upload(new, agent)
            assert (audit["version"], audit["label"]) == (2, "YELLOW")
            assert audit["changes"]["previous_checks_version"] == 1 < audit["checks_version"]
            first = await new.read(f"/v1/agents/{agent}/audit", version=1)
            assert (first["score"], first["label"], first["checks_version"]) == (73, "GREEN", 1)
            by_old = await upload(old, agent)
            assert (by_old["version"], by_old["score"]) == (2, audit["score"])


async def test_scores_are_gated_across_releases_and_no_stale_mean_is_shown(old, database_url):
    async def shard(api, label, score, **options):
        results = [{"name": f"{label}{n}", "status": "passed", "score": score} for n in range(3)]
        body = {"agent": "bot", "shards": 2, "shard": label, "results": results, **options}
        reply = await api.post("/v1/test-runs", json=body)
        assert reply.is_success, reply.text
        return await new.reread(reply.json())

    await migrate(database_url)
    async with in_process_replica(old, database_url) as new:
        assert (await shard(new, "a", 0.9, key="base"))["metrics"]["score"]["count"] == 3
        assert "metrics" not in await shard(old, "b", 0.9, key="base")
        for label in "ab":
            await shard(new, label, 0.9, key="change")
        assert "metrics" in await shard(new, "a", 0.5, key="change", attempt=2)
        run = await shard(old, "b", 0.5, key="change", attempt=2)  # replaces a carried shard
        assert "metrics" not in run
        assert "metrics" not in await shard(new, "a", 0.5, key="change", attempt=3)
        assert (await new.read(f"/v1/runs/{run['id']}/compare"))["reasons"] == [
            "The metric 'score' fell from 0.9 to 0.5, beyond noise and its tolerance"
        ]
        assert await differences(new.service, new) == []


async def test_the_old_replicas_runs_fire_alerts_and_reach_webhooks(old, database_url, receiver):
    await migrate(database_url)
    with Replica(database_url) as replica:
        async with Api(old.workspace_id, old.api_key, base_url=replica.url) as new:
            await add_webhook(new, receiver, types=["run.ended", "alert.fired"])
            rule = {"kind": "error_rate", "window_s": 600, "threshold": 0}
            ok(await new.put("/v1/alert-rules/errors", json=rule))
        await old.do(await old.running(), "finish", status="error")
        assert [it.json["type"] for it in await receiver.wait_for(2)] == [
            "run.ended",
            "alert.fired",
        ]
    assert (await old.read("/v1/events"))["items"][-1]["type"] == "alert.fired"


async def test_no_stored_reply_outlives_a_write_by_the_old_replica(old, database_url, sql):
    await migrate(database_url)
    stored = "SELECT count(ending ->> 'reply_version') FROM runs"
    async with in_process_replica(old, database_url) as new:
        run = await new.do(await new.running(), "finish", status="completed")
        for write, credits in (
            (lambda: charge(old, run, 5), 5),
            (lambda: old.do(run, "refund", id="r", credits=2, reason="Sorry"), 3),
        ):
            assert await sql.fetchval(stored) == 1
            await write()
            assert [each["credits"] for each in await assert_listed_as_read(new)] == [credits]
            assert await differences(new.service, new) == []
            await backfill_replies(new.service)
            (listed,), (by_old,) = await assert_listed_as_read(new), await old.paginate("/v1/runs")
            assert by_old.items() <= listed.items()


async def test_steps_and_annotations_survive_the_old_replica_and_expire_with_its_runs(
    old, database_url, sql
):
    await migrate(database_url)
    async with in_process_replica(old, database_url) as new:
        run = await old.running()
        await new.do(run, "steps", steps=[tool_step("t", output="secret")])
        ok(await new.patch(f"/v1/runs/{run['id']}", json={"annotations": {"tag": "kept"}}))
        await charge(old, run, 5)
        await old.do(run, "pause", id="q", question="secret?")
        await old.do(run, "answer", id="q", answer="secret!")
        await old.do(run, "cancel")
        path = f"/v1/runs/{run['id']}/steps"
        steps = await new.paginate(path)
        assert [step["kind"] for step in steps] == ["tool", "model", "question", "stop"]
        assert (steps[0]["output"], steps[2]["answer"]) == ("secret", "secret!")

        async def has_expired():
            return "private_history_expired_at" in await new.reread(run)

        await configure(old, retention_policy={"private_history_days": 0})
        await until(has_expired)  # the new replica runs no background loop
        assert "secret" not in (await new.get(path)).text
        await apply_retention(new.service)
        assert await sql.fetch("SELECT texts FROM steps") == [(None,)]
        assert (await new.reread(run))["annotations"] == {"tag": "kept"}


async def test_the_old_reaper_ends_only_runs_whose_heartbeats_stop(
    old_replica, database_url, connect
):
    await migrate(database_url)
    new, other = await connect(), await connect()  # of a service that runs no reaper
    alive, neighbor, dead = [await api.running(heartbeat_timeout_s=2) for api in (new, other, new)]

    async def has_outlived_the_dead_run():
        # Together, so that they are committed as a group.
        beats = await asyncio.gather(new.do(alive, "heartbeat"), other.do(neighbor, "heartbeat"))
        assert [beat["status"] for beat in beats] == ["running"] * 2
        return (await new.reread(dead))["status"] == "error"

    await until(has_outlived_the_dead_run)
    assert await has_outlived_the_dead_run()


async def test_a_new_feature_is_unavailable_until_the_old_replica_is_gone(
    old_replica, database_url, sql, monkeypatch
):
    await migrate(database_url)
    async with open_service(Settings(database_url)) as service:
        reaper = Reaper(service)

        async def is_available():
            await reaper.run_pass()
            try:
                await service.upgrades.require_complete(NewFeature("Retrying", schema_version()))
            except Unavailable as error:
                assert "a replica of an older release" in str(error)
                return False
            return True

        async def has_seen_several_passes():
            assert not await is_available()
            counter = f"SELECT (replica_versions ->> '{RELEASED_SCHEMA_VERSION}')::integer"
            return await sql.fetchval(f"{counter} FROM liveness") >= 3

        await until(has_seen_several_passes)
        # From here on, only the long wait can apply.
        monkeypatch.setattr(upgrades, "SHORT_SILENCE_S", 0)
        assert not await is_available()

        old_replica.kill()
        assert not await is_available()
        monkeypatch.setattr(upgrades, "LONG_SILENCE_S", 1)
        await until(is_available)
