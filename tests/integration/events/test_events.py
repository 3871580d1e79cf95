"""The event feed, and waiting on a run."""

import asyncio
from uuid import uuid4

import pytest

from runtally.contract.errors import Unauthenticated
from runtally.contract.events import StreamQuery
from runtally.features.events import service as events
from runtally.features.events import watcher
from runtally.features.events.watcher import EventWatcher
from runtally.features.workspaces.auth import authenticate
from tests.support.api import ok, rejected
from tests.support.in_process import start_waiting


def types(page):
    return [event["type"] for event in page["items"]]


async def expire(sql, run):
    await sql.execute(
        "WITH gone AS (DELETE FROM events WHERE run_id = $1 RETURNING seq), "
        "marked AS (UPDATE runs SET events_expired_at = now() WHERE id = $1) "
        "UPDATE workspaces SET events_expired_through = (SELECT max(seq) FROM gone)",
        run["id"],
    )


async def test_events_are_paginated_in_order(api):
    run, other = await api.create(), await api.create()
    await api.do(run, "start", worker="w1")
    await api.do(run, "heartbeat")
    await api.do(run, "finish", status="completed")

    first = await api.read("/v1/events", limit=3)
    assert types(first) == ["run.created", "run.created", "run.started"]
    assert first["items"][1]["run_id"] == other["id"]
    rest = await api.read("/v1/events", after=first["next_after"])
    assert [(e["seq"], e["type"], e["status"]) for e in rest["items"]] == [
        (4, "run.ended", "completed")
    ]
    assert await api.read("/v1/events", after=4) == {"items": [], "next_after": 4}
    event_of_run = await api.read("/v1/events", run_id=run["id"].upper(), after=1)
    assert types(event_of_run) == ["run.started", "run.ended"]


@pytest.mark.parametrize("path", ["/v1/events", "/v1/events?wait_s=5", "/v1/events/stream"])
async def test_another_workspaces_run_is_not_found(api, connect, path):
    run = await api.create()
    other_workspace = await connect()
    separator = "&" if "?" in path else "?"
    for run_id in (run["id"], uuid4()):
        rejected(
            await other_workspace.get(f"{path}{separator}after=0&run_id={run_id}"), 404, "not_found"
        )
    assert await other_workspace.read("/v1/events") == {"items": [], "next_after": 0}


@pytest.mark.parametrize("last_id", ["x", "-1", "1.5", "9" * 30, "9" * 5_000])
async def test_a_last_event_id_must_be_a_seq(api, last_id):
    reply = await api.get("/v1/events/stream", headers={"Last-Event-ID": last_id})
    assert "Last-Event-ID" in rejected(reply, 400, "invalid_request")["detail"]


async def test_a_reader_waits_for_the_next_event_of_its_run(api, service):
    run = await api.create()
    any_event = await start_waiting(service, api.read("/v1/events", after=1, wait_s=20))
    event_of_run = await start_waiting(
        service, api.read("/v1/events", after=1, wait_s=20, run_id=run["id"])
    )
    await api.create()
    assert types(await any_event) == ["run.created"]
    await api.do(run, "cancel")
    assert types(await event_of_run) == ["run.ended"]
    assert await api.read("/v1/events", after=3, wait_s=0.05) == {"items": [], "next_after": 3}
    assert service.component(EventWatcher).readers == 0


async def test_reads_are_not_stale_when_a_wake_up_is_lost(api, service):
    await api.read("/v1/events", after=0, wait_s=0.01)
    service.writer.after_commit.clear()
    await api.create()
    assert types(await api.read("/v1/events", after=0)) == ["run.created"]
    assert types(await api.read("/v1/events", after=0, wait_s=0.001)) == ["run.created"]
    await api.create()
    assert len((await api.read("/v1/events", after=0, wait_s=20))["items"]) == 2


async def test_a_cursor_into_expired_events_gets_410(api, sql):
    kept, expired = await api.create(), await api.create()
    await api.read("/v1/events", after=2, wait_s=0.01)
    await api.do(expired, "cancel")
    await api.create()
    await api.read("/v1/events", after=2, wait_s=5)  # these are in the buffer now
    await expire(sql, expired)

    for query in ("?after=2", "?after=2&wait_s=5", f"?after=0&run_id={expired['id']}"):
        rejected(await api.get(f"/v1/events{query}"), 410, "events_expired")
    rejected(await api.get("/v1/events/stream?after=2"), 410, "events_expired")
    assert types(await api.read("/v1/events", after=0, run_id=kept["id"])) == ["run.created"]
    assert [event["seq"] for event in (await api.read("/v1/events"))["items"]] == [1, 4]
    assert await api.read("/v1/events", run_id=expired["id"]) == {"items": [], "next_after": 3}
    first = await api.read("/v1/events", limit=1)
    ok(await api.get("/v1/events", params={"after": first["next_after"]}))


async def test_waiting_on_a_run_returns_when_each_condition_is_met(api, service):
    run = await api.running()
    path = f"/v1/runs/{run['id'][:8]}"
    assert (await api.read(path, wait_s=0.05))["status"] == "running"
    paused, answered, ended = [
        await start_waiting(service, api.read(path, wait_s=20, until=state))
        for state in ("paused", "answered", "ended")
    ]
    await api.do(run, "pause", id="q1", question="Which?")
    assert (await paused)["question"]["id"] == "q1"
    assert not answered.done()
    await api.do(run, "answer", id="q1", answer="This")
    assert (await answered)["answer"] == "This"
    assert not ended.done()
    await api.do(run, "finish", status="completed", output="done")
    assert (await ended)["output"] == "done"


async def test_an_ended_run_satisfies_every_wait(api, service):
    run = await api.running()
    waits = [
        await start_waiting(service, api.read(f"/v1/runs/{run['id']}", wait_s=60, until=state))
        for state in ("paused", "answered")
    ]
    await api.do(run, "cancel", force=True)
    async with asyncio.timeout(20):
        assert [run["status"] for run in await asyncio.gather(*waits)] == ["cancelled"] * 2


async def test_a_wait_returns_for_a_state_that_the_run_has_already_left(api, service):
    run = await api.running()
    path = f"/v1/runs/{run['id']}"

    def question_cycle(question):
        return [
            ("pause", run["id"], {"id": question, "question": "Which?"}),
            ("answer", run["id"], {"id": question, "answer": "This"}),
            ("resume", run["id"], {"id": question, "worker": "w1"}),
        ]

    async with asyncio.timeout(20):
        paused = await start_waiting(service, api.read(path, wait_s=60, until="paused"))
        await api.batch(*question_cycle("q1"))
        assert (await paused)["status"] == "running"

        pause, *rest = question_cycle("q2")
        await api.batch(pause)
        answered = await start_waiting(service, api.read(path, wait_s=60, until="answered"))
        await api.batch(*rest, question_cycle("q3")[0])
        assert (await answered)["question"]["id"] == "q3"


async def test_a_slow_reader_blocks_no_other_reader_and_misses_no_events(api, service):
    caller = await authenticate(service, api.api_key, "")
    slow = events.follow_events(caller, StreamQuery())
    assert await anext(slow) == []
    for _ in range(2):  # more than the buffer holds
        count = watcher.BUFFERED_EVENTS * 2 // 3
        await api.batch(*[("create", str(uuid4()), {"agent": "a"}) for _ in range(count)])
    quick = await start_waiting(service, api.read("/v1/events", after=2 * count, wait_s=20))
    await api.create()
    last_seq = (await quick)["next_after"]

    seen = []
    while len(seen) < last_seq:
        seen += [event.seq for event in await anext(slow)]
    await slow.aclose()
    assert seen == list(range(1, 2 * count + 2))


async def test_an_idle_stream_is_kept_alive_until_its_key_is_revoked(
    api, connect, service, monkeypatch
):
    monkeypatch.setattr(events, "KEEPALIVE_INTERVAL_S", 0.01)
    reader = await connect(like=api, scope="read")
    caller = await authenticate(service, reader.api_key, "")
    stream = events.follow_events(caller, StreamQuery())
    assert [await anext(stream), await anext(stream)] == [[], []]
    poll = await start_waiting(service, reader.get("/v1/events?wait_s=20"))

    ok(await api.delete(f"/v1/keys/{caller.key.id}"), 204)
    await api.create()
    rejected(await poll, 401, "unauthenticated")
    with pytest.raises(Unauthenticated):
        await anext(stream)
