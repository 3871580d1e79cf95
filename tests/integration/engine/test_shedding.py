"""Load shedding rejects requests quickly, spares other workspaces, and causes no run to be lost."""

import asyncio
import gzip
import json
from uuid import uuid4

import pytest

from runtally.engine.admission import arrival_queue, backlog, request_body
from runtally.engine.admission.arrival_queue import Traffic
from runtally.features.events.watcher import EventWatcher
from runtally.features.runs.reaper import Reaper
from runtally.features.workspaces.key_cache import ApiKeyCache, new_api_key
from tests.support.api import ok, rejected
from tests.support.in_process import in_process_replica, start_waiting
from tests.support.metrics import counter_value
from tests.support.slow_clients import UnfinishedPosts, auth_header
from tests.support.tool_calls import tool_call
from tests.support.waiting import until

SIGN_IN = "/dashboard/sign-in"


@pytest.fixture
async def small(api, database_url):
    """A client of a worker process with four slots for reads and four for writes."""
    async with in_process_replica(api, database_url, max_requests=4) as client:
        yield client


def assert_shed(reply, resource):
    assert resource in rejected(reply, 503, "unavailable")["detail"]
    assert reply.headers["retry-after"] == "1"


def unknown_key():
    return new_api_key(str(uuid4()))


async def test_a_workspace_cannot_take_every_slot_however_many_keys_it_has(small, api, connect):
    other = await connect()
    held = UnfinishedPosts(small)
    for _ in range(4):
        await held.add(auth_header(await connect(like=api)))
    assert_shed(await held.replies[-1], "slots for writes")
    ok(await small.post("/v1/runs", json={"agent": "a"}, headers=auth_header(other)), 201)
    ok(await small.get("/v1/runs"))

    assert await held.finish() == [201, 201, 201, 503]
    await small.create()
    assert small.service.admission.in_flight == 0
    assert counter_value(small.service, "requests_shed") == 1


async def test_a_read_key_takes_no_slot_for_writes(small, api, connect):
    held, reader = UnfinishedPosts(small, "/mcp"), await connect(api, "read")
    for _ in range(3):
        await held.add(auth_header(reader))
    await small.create()
    await held.finish()


async def test_a_workspace_that_is_behind_sheds_new_runs_and_lists_first(
    api, connect, service, monkeypatch
):
    run, reader = await api.running(), await connect(api, "read")
    await reader.reread(run)
    await api.reread(run)
    monkeypatch.setattr(arrival_queue, "MAX_WAIT_S", 0)
    for limit in "QUEUED_COMMANDS", "QUEUED_BULK_COMMANDS", "QUEUED_READS", "QUEUED_LONG_QUERIES":
        monkeypatch.setattr(backlog, limit, 0)

    for path in "/v1/runs", "/v1/usage":
        assert_shed(await api.get(path), "wait too long")
    assert_shed(await reader.command(run, "heartbeat"), "wait too long")
    assert service.writer.take_stalled() == set()

    async def unread_body():
        pytest.fail("The body of a shed request was read")
        yield b""

    for path in "/v1/runs", "/v1/batch":
        assert_shed(await api.post(path, content=unread_body()), "wait too long")
    assert service.writer.take_stalled() == {api.workspace_id}
    await api.do(run, "heartbeat")
    await api.do(run, "usage", id="u", role="executor", credits=1)
    await api.do(run, "finish", status="completed")
    assert counter_value(service, "requests_shed") == 5


async def test_requests_wait_on_arrival_while_their_workspace_is_locked(
    api, connect, service, sql, monkeypatch
):
    other = await connect()
    for each in api, other:
        await each.create()
    monkeypatch.setattr(backlog, "QUEUED_COMMANDS", 2)
    async with sql.transaction():
        lock = "SELECT FROM workspaces WHERE workspace_id = $1 FOR NO KEY UPDATE"
        await sql.execute(lock, api.workspace_id)
        creates = []
        for _ in range(6):
            creates.append(asyncio.create_task(api.create()))
            await other.create()
        assert service.admission.arrivals.waiting == 3
    assert len(await asyncio.gather(*creates)) == 6


async def test_a_workspace_starts_two_heavy_requests_at_a_time(api, connect, service, monkeypatch):
    other = await connect()
    for each in api, other:
        await each.create()
    limit = backlog.IN_PROGRESS[Traffic.HEAVY]
    monkeypatch.setitem(backlog.IN_PROGRESS, Traffic.HEAVY, limit._replace(counted_for_s=60))
    held = UnfinishedPosts(api, "/mcp")
    for _ in range(2):
        await held.add(auth_header(api))
    third = asyncio.create_task(api.read("/v1/ledger"))
    await until(lambda: service.admission.arrivals.waiting)
    await other.read("/v1/ledger")
    await api.read("/v1/runs")
    assert not third.done()

    monkeypatch.setitem(backlog.IN_PROGRESS, Traffic.HEAVY, limit)  # the first two stop counting
    await third
    await held.finish()


async def test_waiting_readers_and_health_checks_need_no_slot(small):
    waits = [
        await start_waiting(small.service, small.read("/v1/events", wait_s=20)) for _ in range(8)
    ]
    await small.reread(await small.create())
    await asyncio.gather(*waits)

    small.service.admission.reads.capacity = 0
    assert_shed(await small.get("/v1/runs"), "slots for reads")
    ok(await small.get("/healthz"))
    ok(await small.get("/readyz"))
    assert small.service.writer.take_stalled() == set()


async def test_mcp_calls_that_wait_hold_no_slot(small):
    run = await small.running()
    calls = [
        await start_waiting(
            small.service, tool_call(small, "get_run_result", run_id=run["id"], wait_s=20)
        )
        for _ in range(6)
    ]
    await small.do(run, "heartbeat")
    await small.do(run, "finish", status="completed")
    for reply in await asyncio.gather(*calls):
        assert ok(reply)["result"]["structuredContent"]["status"] == "completed"
    assert small.service.admission.in_flight == 0
    assert small.service.component(EventWatcher).readers == 0


async def test_an_mcp_call_counts_as_a_read_unless_its_tool_writes(small):
    run = await small.create()
    small.service.admission.reads.capacity = 0
    assert_shed(await tool_call(small, "list_agents"), "slots for reads")
    assert small.service.writer.take_stalled() == set()
    ok(await tool_call(small, "invarium_cancel_run", run_id=run["id"]))
    small.service.admission.reads.capacity = 4
    assert (await small.reread(run))["status"] == "cancelled"


@pytest.mark.parametrize(
    "credentials",
    [
        lambda _: {"Authorization": ""},
        lambda _: {"Authorization": f"Bearer {unknown_key()}"},
        lambda _: {"Authorization": "", "Cookie": f"runtally_key={unknown_key()}"},
        lambda api: {"Authorization": "", "Cookie": f"runtally_key={api.api_key}"},
    ],
    ids=["no key", "unknown keys", "unknown cookies", "a cookie that is not checked"],
)
async def test_unfinished_sign_in_forms_do_not_block_other_requests(
    small, api, connect, credentials
):
    run, uncached = await small.running(), await connect()
    small.service.admission.anonymous_bodies.capacity = 8
    forms = UnfinishedPosts(small, SIGN_IN, b"key=wrong")
    for _ in range(10):
        await forms.add(credentials(api))

    await small.do(run, "heartbeat")
    ok(await small.post("/v1/runs", json={"agent": "a"}, headers=auth_header(uncached)), 201)
    signed_in = await small.post(SIGN_IN, data={"key": api.api_key}, headers={"Authorization": ""})
    assert signed_in.status_code == 303

    await asyncio.wait(forms.replies[6:])
    assert await forms.finish() == [401] * 6 + [503] * 4
    assert small.service.admission.in_flight == 0


async def test_an_uncached_key_is_admitted_during_a_flood_of_unknown_keys(small, connect, sql):
    uncached = await connect()
    keys = [*(unknown_key() for _ in range(50)), uncached.api_key]
    async with sql.transaction():
        await sql.execute("LOCK api_keys")
        replies = asyncio.gather(
            *(small.get("/v1/runs", headers={"Authorization": f"Bearer {key}"}) for key in keys)
        )
        await until(lambda: small.service.admission.in_flight == len(keys))
        assert small.service.read_pool.connections.in_use == 1
    assert [reply.status_code for reply in await replies] == [401] * 50 + [200]


async def test_a_revocation_keeps_other_workspaces_keys_cached(api, connect, service):
    other = await connect()
    await other.create()
    key = ok(await api.post("/v1/keys", json={"name": "spare", "scope": "read"}), 201)
    ok(await api.delete(f"/v1/keys/{key['id']}"), 204)
    assert service.component(ApiKeyCache).last_workspace_of(other.api_key) == other.workspace_id


async def test_the_memory_budget_covers_plain_chunked_and_gzipped_bodies(api, connect, service):
    budget = service.admission.body_bytes
    budget.capacity, budget.timeout_s = 400_000, 0.01
    held = UnfinishedPosts(api)
    await held.add(auth_header(api), padding=200_000)
    large = json.dumps({"agent": "a", "input": "x" * 140_000}).encode()

    async def chunked():
        yield large

    zipped = {"content": gzip.compress(large), "headers": {"Content-Encoding": "gzip"}}
    for sent in ({"content": large}, {"content": chunked()}, zipped):
        assert_shed(await api.post("/v1/runs", **sent), "memory for request bodies")
        assert service.writer.take_stalled() == {api.workspace_id}
    await api.create()
    ok(await (await connect()).post("/v1/runs", content=large), 201)

    budget.timeout_s = 20
    queued = asyncio.create_task(api.post("/v1/runs", content=large))
    await until(lambda: budget.waiting)
    assert await held.finish() == [201]
    ok(await queued, 201)
    assert budget.in_use == 0


async def test_two_slow_large_uploads_leave_memory_for_another_workspaces_largest(api, connect):
    other, uploads = await connect(), UnfinishedPosts(api, "/v1/test-runs")
    for client, size_mib in ((api, 80), (api, 80), (other, 100)):
        await uploads.add(auth_header(client) | {"Content-Length": str(size_mib << 20)})
    await other.create(input="x" * 20_000)
    assert await uploads.finish() == [201, 201, 201]


@pytest.mark.parametrize("padding", [0, 200_000])
async def test_a_body_that_stops_arriving_is_rejected(api, service, monkeypatch, padding):
    monkeypatch.setattr(request_body, "GRACE_S", 0.01)
    held = UnfinishedPosts(api)
    await held.add(auth_header(api), padding)
    assert (
        "No more of the body" in rejected(await held.replies[0], 400, "invalid_request")["detail"]
    )
    assert (service.admission.body_bytes.in_use, service.admission.in_flight) == (0, 0)


async def test_a_body_must_keep_up_a_minimum_rate(api, monkeypatch):
    monkeypatch.setattr(request_body, "GRACE_S", 0.5)

    async def slow_body(chunk):
        for _ in range(35):
            await asyncio.sleep(0.02)
            yield chunk
        yield b'{"agent": "a"}'

    slow, steady = await asyncio.gather(
        *(api.post("/v1/runs", content=slow_body(chunk)) for chunk in (b" ", b" " * 4_096))
    )
    assert "slower than 4 KiB per second" in rejected(slow, 400, "invalid_request")["detail"]
    ok(steady, 201)


async def test_a_form_without_a_key_has_a_fixed_deadline(api, service, monkeypatch):
    monkeypatch.setattr(request_body, "ANONYMOUS_TIMEOUT_S", 0.01)
    forms = UnfinishedPosts(api, SIGN_IN)
    await forms.add({"Authorization": ""})
    reply = await forms.replies[0]
    assert reply.status_code == 400 and "did not arrive within" in reply.text
    assert service.admission.in_flight == 0


@pytest.mark.parametrize("full", ["writes", "unidentified"])
async def test_a_run_whose_heartbeat_was_shed_is_not_ended(small, api, connect, clock, full):
    silent = await connect()
    run, lost = await api.running(heartbeat_timeout_s=60), await silent.running()
    getattr(small.service.admission, full).capacity = 0
    await clock.advance(61)
    assert_shed(await small.command(run, "heartbeat"), "slots")  # its key is not cached yet
    forged = {"Authorization": f"Bearer {silent.api_key[:-8]}00000000"}
    assert (await small.post("/v1/runs", headers=forged)).is_error
    await until(lambda: not small.service.component(ApiKeyCache)._stall_checks)

    reaper = Reaper(small.service)
    await reaper.run_pass()
    await reaper.join()
    assert (await api.reread(run))["status"] == "running"
    assert (await silent.reread(lost))["cause"] == "heartbeat_lost"
