"""Readers of the event feed miss no events, even when Redis fails, and waiting is cheap."""

import asyncio
from collections import Counter
from contextlib import aclosing

import pytest

from runtally.engine.postgres.database import Session
from runtally.features.events import watcher
from tests.support.in_process import (
    frozen,
    in_process_replica,
    own_redis,
    start_waiting,
    waiting_readers,
)
from tests.support.streams import BareRequest, stream_events
from tests.support.waiting import until

READERS = 1_000


async def run_partial_lifecycle(api, other, number):
    """Takes a run through `number % 6` lifecycle steps, alternating between two replicas."""
    run = await api.create()
    steps = [
        ("start", {"worker": "w"}),
        ("pause", {"id": "q", "question": "Which?"}),
        ("answer", {"id": "q", "answer": "This"}),
        ("resume", {"id": "q", "worker": "w"}),
        ("finish", {"status": "completed"}),
    ]
    for index, (command, body) in enumerate(steps[: number % 6]):
        await (other, api)[index % 2].do(run, command, **body)


async def test_a_mirror_built_from_the_stream_matches_the_listing_despite_reconnects(pair):
    first, second = pair
    await asyncio.gather(*(run_partial_lifecycle(first, second, number) for number in range(6)))
    writes = asyncio.gather(
        *(run_partial_lifecycle(*pair[:: (1, -1)[n % 2]], n) for n in range(36))
    )

    start = (await second.read("/v1/workspace"))["last_seq"]
    mirror = {run["id"]: run["status"] for run in await second.paginate("/v1/runs", limit=3)}

    async def finish():
        await writes
        await first.create("last")
        return (await first.read("/v1/workspace"))["last_seq"]

    finishing = asyncio.create_task(finish())
    seen, connections = [start], 0

    async def follow():
        nonlocal connections
        while True:
            api, connections = pair[connections % 2], connections + 1
            headers = {"Last-Event-ID": str(seen[-1])}
            async with (
                api.stream("GET", "/v1/events/stream?after=0", headers=headers) as response,
                aclosing(stream_events(response)) as events,
            ):
                async for event in events:
                    seen.append(event["seq"])
                    mirror[event["run_id"]] = event["status"]
                    if len(seen) % 20 == 0:
                        break

    following = asyncio.create_task(follow())
    end = await finishing
    await until(lambda: seen[-1] >= end or (following.done() and following.result()))
    following.cancel()
    await asyncio.wait([following])
    assert seen == list(range(start, end + 1))
    assert mirror == {run["id"]: run["status"] for run in await first.paginate("/v1/runs")}
    assert connections > 1


async def test_one_worker_process_serves_a_thousand_waiting_readers(pair):
    first, single_process = pair
    run = await first.running()
    paths = ["/v1/events?after=1&wait_s=60", f"/v1/runs/{run['id']}?wait_s=60"] * (READERS // 2)
    requests = [await BareRequest.send(single_process.base_url, p, first.api_key) for p in paths]
    assert (await single_process.do(run, "heartbeat"))["stop"] is False

    await first.do(run, "finish", status="completed")
    async with asyncio.timeout(40):
        replies = await asyncio.gather(*(request.reply() for request in requests))
    assert {page["items"][0]["type"] for page in replies[::2]} == {"run.ended"}
    assert {run["status"] for run in replies[1::2]} == {"completed"}


@pytest.mark.usefixtures("no_shedding")
async def test_query_count_does_not_grow_with_waiting_readers(api, service, monkeypatch):
    run = await api.running()
    readers = asyncio.gather(
        *(api.read("/v1/events", after=1, wait_s=60) for _ in range(100)),
        *(api.read(f"/v1/runs/{run['id']}", wait_s=60) for _ in range(100)),
    )
    await until(lambda: waiting_readers(service) == 200)
    await until(lambda: service.read_pool.connections.in_use == 0)

    queries, rows = Counter(), Session.rows

    def counted(session, query, /, **values):
        queries[query] += 1
        return rows(session, query, **values)

    monkeypatch.setattr(Session, "rows", counted)
    await api.do(run, "finish", status="completed")
    await readers
    assert queries["read_events"] >= 1
    assert queries.total() < 20, queries


async def test_redis_wakes_a_reader_on_another_replica(api, database_url, servers, monkeypatch):
    monkeypatch.setattr(watcher, "POLL_INTERVAL_S", 600)
    monkeypatch.setattr(watcher, "POLL_INTERVAL_WITH_REDIS_S", 600)
    async with in_process_replica(api, database_url, servers.redis_url) as other:
        reader = await start_waiting(other.service, other.read("/v1/events", after=0, wait_s=60))
        await until(lambda: other.service.redis.listening)
        await api.create()
        assert (await asyncio.wait_for(reader, 20))["next_after"] == 1


@pytest.mark.parametrize("redis_state", ["unset", "failing"])
async def test_without_redis_readers_poll_and_miss_nothing(
    api, database_url, tmp_path, redis_state
):
    with own_redis(tmp_path) as redis:
        url = redis.url if redis_state == "failing" else None
        async with (
            in_process_replica(api, database_url, url) as one,
            in_process_replica(api, database_url, url) as other,
        ):

            async def event_arrives(seq):
                read = other.read("/v1/events", after=seq - 1, wait_s=60)
                reader = await start_waiting(other.service, read)
                await one.create()
                assert (await asyncio.wait_for(reader, 20))["next_after"] == seq

            await event_arrives(1)
            if url:
                with frozen(redis):
                    await event_arrives(2)
                    await until(lambda: not other.service.redis.listening)
                await until(lambda: other.service.redis.listening)
                redis.kill()
                await event_arrives(3)
