"""One workspace's backlog delays no other, and queued work is dropped if its client disconnects."""

import asyncio
import gzip
import json
import os
import signal
import time
from contextlib import AsyncExitStack, asynccontextmanager
from uuid import uuid4

import psutil
import pytest

from runtally.contract.errors import TooLarge, Unavailable
from runtally.engine.admission import backlog
from runtally.engine.admission.arrival_queue import Traffic
from runtally.features.events.watcher import EventWatcher
from runtally.features.gate import loading
from runtally.features.workspaces.auth import authenticate
from tests.support.api import ok, rejected
from tests.support.databases import not_on_citus
from tests.support.in_process import start_waiting
from tests.support.slow_clients import abandoned
from tests.support.tool_calls import call_body, tool_call
from tests.support.waiting import until

UPLOAD = json.dumps({"agent": "a", "results": [{"name": "t", "status": "passed"}]}).encode()


def upload_gzipped(api):
    """A gzipped upload is parsed in a child process, however small it is."""
    return api.post(
        "/v1/test-runs", content=gzip.compress(UPLOAD), headers={"Content-Encoding": "gzip"}
    )


@asynccontextmanager
async def whole_share(semaphore, api):
    """Holds the workspace's whole share of the semaphore."""
    held = 0
    while semaphore.try_acquire(api.workspace_id):
        held += 1
    yield held
    semaphore.release(api.workspace_id, held)


async def test_blocked_reads_leave_connections_for_another_workspace(api, connect, service, sql):
    other = await connect()
    run = await other.create()
    connections = service.read_pool.connections
    connections.timeout_s = 20
    async with sql.transaction():
        await sql.execute("LOCK ledger")
        reads = asyncio.gather(*(api.get("/v1/ledger") for _ in range(32)))
        await until(lambda: connections.waiting == 32 - 6)
        assert (await other.reread(run))["id"] == run["id"]
        assert len((await other.read("/v1/runs"))["items"]) == 1
    assert {reply.status_code for reply in await reads} == {200}
    assert connections.in_use == 0


async def test_a_backlog_of_usage_reports_leaves_a_slot_for_another_workspace(
    api, connect, service, monkeypatch
):
    monkeypatch.setattr(backlog, "QUEUED_LONG_QUERIES", 100)
    other, slots = await connect(), service.admission.long_queries[Traffic.REPORT]
    async with whole_share(slots, api) as held:
        assert held == 2
        queued = asyncio.gather(*(api.get("/v1/usage") for _ in range(20)))
        await until(lambda: slots.waiting == 20)
        assert service.read_pool.connections.in_use == 0
        ok(await api.get("/v1/runs?name=x"))
        ok(await other.get("/v1/usage"))
        rejected(await other.get("/v1/usage?agent=absent"), 404, "not_found")

        slots.max_waiting = 20
        assert "usage reports" in rejected(await api.get("/v1/usage"), 503, "unavailable")["detail"]
    assert {reply.status_code for reply in await queued} == {200}
    assert slots.in_use == 0


async def test_a_backlog_of_uploads_leaves_a_process_for_another_workspace(api, connect, service):
    other, slots = await connect(), service.offloader.slots
    async with whole_share(slots, api) as held:
        assert held == 2
        queued = asyncio.gather(*(upload_gzipped(api) for _ in range(100)))
        await until(lambda: slots.waiting == 100)
        ok(await upload_gzipped(other), 201)
        await until(lambda: api.workspace_id in service.writer.take_stalled())

        slots.max_waiting = 100
        problem = rejected(await upload_gzipped(api), 503, "unavailable")
        assert "processes for heavy work" in problem["detail"]
    assert {reply.status_code for reply in await queued} == {201}
    assert slots.in_use == 0


@pytest.mark.parametrize("route", ["/v1/runs", "/v1/batch"])
async def test_heavy_commands_run_before_their_workspaces_queued_uploads(api, service, route):
    body = {"agent": "a", "input": [{}] * 60_000}
    if route == "/v1/batch":
        body = {"commands": [{"op": "create", "run_id": str(uuid4()), "body": body}]}
    slots = service.offloader.slots
    slots.capacity = 1
    async with whole_share(slots, api):
        queued = asyncio.gather(*(upload_gzipped(api) for _ in range(20)))
        await until(lambda: slots.waiting == 20)
        create = asyncio.create_task(api.post(route, json=body))
        await until(lambda: slots.waiting == 21)
    assert {reply.status_code for reply in [await create, *await queued]} <= {200, 201}
    kinds = [run["kind"] for run in (await api.read("/v1/runs", limit=100))["items"]]
    assert "agent" in kinds[10:]


async def test_shortening_a_large_mcp_reply_uses_the_workspaces_share(api, connect, service):
    other, slots = await connect(), service.offloader.slots
    large, small = await api.create(input=[{"a": 1}] * 30_000), await other.create()
    async with whole_share(slots, api):
        call = asyncio.create_task(tool_call(api, "get_run_result", run_id=large["id"]))
        await until(lambda: slots.waiting)
        assert not ok(await tool_call(other, "get_run_result", run_id=small["id"]))["result"].get(
            "isError"
        )
    assert ok(await call)["result"]["structuredContent"]["truncated"]["fields"] == ["input"]


async def test_shortening_a_long_usage_report_uses_the_workspaces_share(api, service):
    run, slots = await api.running(), service.offloader.slots
    for first in (0, 600):
        models = (f"m{n}" for n in range(first, first + 600))
        charges = ({"id": name, "role": "executor", "model": name, "credits": 1} for name in models)
        await api.batch(*(("usage", run["id"], body) for body in charges))
    async with whole_share(slots, api):
        call = asyncio.create_task(tool_call(api, "get_usage", group_by="model"))
        await until(lambda: slots.waiting or call.done())
        assert not call.done()
    rows = ok(await call)["result"]["structuredContent"]["items"]
    assert (rows[-1]["model"], sum(row["credits"] for row in rows)) == ("(other)", 1_200)


async def test_a_workspace_with_a_backlog_has_its_verdicts_computed_off_the_event_loop(
    api, service, monkeypatch
):
    monkeypatch.setattr(loading, "BACKLOGGED_INLINE_RESULTS", 0)
    monkeypatch.setitem(backlog.IN_PROGRESS, Traffic.HEAVY, backlog._Limit(2, 60))
    run, slots = ok(await api.post("/v1/test-runs", content=UPLOAD), 201), service.offloader.slots
    path = f"/v1/runs/{run['id']}/compare"
    async with whole_share(slots, api):
        alone = await api.read(path)
        service.admission.backlog.track(api.workspace_id, Traffic.HEAVY, "an earlier request")
        second = asyncio.create_task(api.read(path))
        await until(lambda: slots.waiting or second.done())
        assert not second.done()
    assert await second == alone


async def test_abandoned_histories_are_dropped_and_delay_no_other_workspace(
    api, connect, service, monkeypatch
):
    monkeypatch.setattr(loading, "INLINE_RESULTS", 0)
    other, slots = await connect(), service.admission.large_histories
    ok(await api.post("/v1/test-runs", content=UPLOAD), 201)
    run = ok(await other.post("/v1/test-runs", content=UPLOAD), 201)
    own = ok(await api.post("/v1/test-runs", content=UPLOAD), 201)
    async with whole_share(slots, api):
        async with AsyncExitStack() as clients:
            for _ in range(8):
                path = f"/v1/runs/{own['id']}/compare"
                await clients.enter_async_context(abandoned(api, "GET", path))
            call = call_body("compare_runs", run_id=own["id"])
            await clients.enter_async_context(abandoned(api, "POST", "/mcp", call))
            await until(lambda: slots.waiting == 9)
            assert (await other.read(f"/v1/runs/{run['id']}/compare"))["run_id"] == run["id"]
        assert (slots.waiting, service.admission.in_flight) == (0, 0)
    assert slots.in_use == 0


async def test_an_abandoned_upload_that_was_queued_stores_nothing(api, service):
    slots = service.offloader.slots
    async with (
        whole_share(slots, api),
        abandoned(api, "POST", "/v1/test-runs", UPLOAD + b" " * 200_000),
    ):
        await until(lambda: slots.waiting)
    assert (slots.in_use, service.admission.body_bytes.in_use) == (0, 0)
    assert (await api.read("/v1/test-runs"))["total"] == 0


async def test_an_abandoned_read_stops_waiting_for_a_connection(api, service):
    connections = service.read_pool.connections
    connections.timeout_s = None
    async with whole_share(connections, api), abandoned(api, "GET", "/v1/usage"):
        await until(lambda: connections.waiting)
    assert (connections.in_use, connections.waiting) == (0, 0)


@not_on_citus("the wait for the lock is on a worker")
async def test_a_write_is_committed_even_if_its_client_disconnects(api, service, sql):
    run = await api.create()
    async with sql.transaction():
        await sql.execute("SELECT FROM workspaces FOR UPDATE")
        async with abandoned(api, "POST", "/mcp", call_body("cancel_run", run_id=run["id"])):
            await until(lambda: sql.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted"))
        assert service.admission.in_flight == 0
    await service.writer.drain()
    assert (await api.reread(run))["status"] == "cancelled"


async def test_waiting_readers_leave_room_for_another_workspace(api, connect, service):
    other = await connect()
    service.component(EventWatcher).slots.capacity = 4
    waits = [await start_waiting(service, api.read("/v1/events", wait_s=20)) for _ in range(3)]
    problem = rejected(await api.get("/v1/events?wait_s=20"), 503, "unavailable")
    assert "waiting readers" in problem["detail"]
    waits.append(await start_waiting(service, other.read("/v1/events", wait_s=20)))
    await api.create()
    await other.create()
    assert [len(page["items"]) for page in await asyncio.gather(*waits)] == [1] * 4


async def test_a_cancelled_job_keeps_its_process_until_it_ends(api, service, tmp_path):
    caller, slots = await authenticate(service, api.api_key, ""), service.offloader.slots
    os.mkfifo(pipe := tmp_path / "pipe")
    job = asyncio.create_task(caller.offload(pipe.read_bytes))
    with await asyncio.to_thread(pipe.open, "wb"):
        job.cancel()
        await asyncio.wait([job])
        assert slots.in_use == 1
    await until(lambda: slots.in_use == 0)
    assert await caller.offload(pow, 2, 5) == 32


async def test_a_child_process_error_or_death_fails_only_its_own_job(api, service):
    caller = await authenticate(service, api.api_key, "")
    with pytest.raises(Unavailable, match="process died"):
        await caller.offload(os._exit, 1)
    with pytest.raises(TooLarge, match="more memory"):
        await caller.offload(bytes, 2**60)
    with pytest.raises(RuntimeError, match="must be non-negative"):
        await caller.offload(time.sleep, -1)
    assert await caller.offload(pow, 2, 5) == 32
    assert service.offloader.slots.in_use == 0


async def test_a_child_process_that_died_while_idle_is_replaced(api, service):
    caller = await authenticate(service, api.api_key, "")
    process = psutil.Process(await caller.offload(os.getpid))
    process.send_signal(signal.SIGKILL)
    await until(lambda: process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1)
    assert await caller.offload(pow, 2, 5) == 32
