"""The order in which arriving requests start, and when they are shed."""

import asyncio
from types import SimpleNamespace

import pytest

from runtally.contract.limits import KIB
from runtally.engine.admission import arrival_queue
from runtally.engine.admission.arrival_queue import (
    ASSUMED_STARTS,
    BURST_COST,
    COST_PER_ITERATION,
    MAX_EXPECTED_WAIT_S,
    MAX_WAIT_S,
    SHED_BURST,
    SHED_PER_S,
    SHED_PER_START,
    ArrivalQueue,
    Traffic,
)
from tests.support.waiting import until


class Process:
    """An arrival queue with a clock that stands still, and workspaces that can be backed up."""

    def __init__(self):
        self.now, self.backed_up, self.delayed, self.started = 0, set(), set(), []
        self.queue = ArrivalQueue(lambda id_, _: id_ in self.backed_up, self.delayed.add)

    async def _arrive(self, workspace_id, traffic, body_bytes):
        request = workspace_id, traffic, body_bytes
        admitted = self.queue.try_start(*request) or await self.queue.wait(*request)
        if admitted:
            self.started.append((workspace_id, traffic))
        return admitted

    async def send(self, count, workspace_id="a", traffic=Traffic.READ, body_bytes=0):
        """Returns the requests' tasks once they have all arrived."""
        arrivals = (self._arrive(workspace_id, traffic, body_bytes) for _ in range(count))
        tasks = list(map(asyncio.create_task, arrivals))
        await asyncio.sleep(0)
        return tasks


@pytest.fixture
def process(monkeypatch):
    instance = Process()
    clock = SimpleNamespace(monotonic=lambda: instance.now, sleep=lambda _: None)
    monkeypatch.setattr(arrival_queue, "time", clock)
    return instance


@pytest.mark.parametrize(("body_bytes", "at_once"), [(0, BURST_COST), (100 * KIB, 1)])
async def test_a_burst_starts_a_few_at_a_time_and_none_is_shed(process, body_bytes, at_once):
    requests = await process.send(3_000, body_bytes=body_bytes)
    assert len(process.started) == at_once
    assert all(await asyncio.gather(*requests))
    assert process.queue.waiting == 0


async def test_a_quiet_workspace_does_not_wait_behind_a_flood(process):
    flood = await process.send(1_000, traffic=Traffic.URGENT)
    await asyncio.gather(*flood, *await process.send(1, "quiet"))
    assert process.started.index(("quiet", Traffic.READ)) < BURST_COST + 4 * COST_PER_ITERATION


async def test_urgent_requests_go_ahead_and_starve_no_others(process):
    process.backed_up.add("a")
    requests = [
        task for traffic in reversed(Traffic) for task in await process.send(80, "a", traffic)
    ]
    process.backed_up.clear()
    await asyncio.gather(*requests)
    first = [traffic for _, traffic in process.started[:240]]
    assert [first.count(traffic) for traffic in Traffic] == [80, 10, 80, *[10] * 7]


async def test_a_request_is_shed_at_once_if_its_queue_moves_too_slowly(process):
    process.backed_up.add("a")
    waiting = await process.send(1)
    process.now = 0.5
    waiting += await process.send(int(MAX_EXPECTED_WAIT_S * ASSUMED_STARTS / process.now))
    (shed,) = await process.send(1)
    assert shed.result() is False
    assert await asyncio.gather(*await process.send(1, "other")) == [True]
    process.backed_up.clear()
    assert all(await asyncio.gather(*waiting))
    assert process.delayed == set()


async def test_a_write_that_waits_counts_as_a_stall_and_is_shed_in_the_end(process):
    process.backed_up.add("a")
    cancelled, request = await process.send(2, traffic=Traffic.URGENT)
    cancelled.cancel()
    process.now = 0.5
    await until(lambda: process.delayed == {"a"})
    assert not request.done()
    process.now = MAX_WAIT_S + 0.1
    assert await request is False
    assert process.queue.waiting == 0


async def test_a_write_counts_as_a_stall_while_other_queues_have_their_turns(process):
    requests = [task for id_ in range(50) for task in await process.send(5, id_, Traffic.HEAVY)]
    requests += await process.send(100, "busy", Traffic.HEAVY)
    requests += await process.send(BURST_COST + 1, traffic=Traffic.URGENT)
    process.now = 0.5
    assert all(await asyncio.gather(*requests))
    assert process.delayed == {"a"}


async def test_the_number_of_waiting_requests_is_limited(process, monkeypatch):
    monkeypatch.setattr(arrival_queue, "MAX_WAITING", 8)
    process.backed_up.add("a")
    requests = await process.send(9)
    other = await process.send(COST_PER_ITERATION + 1, "other")
    process.backed_up.clear()
    assert await asyncio.gather(*requests) == [True] * 8 + [False]
    assert all(await asyncio.gather(*other))


async def test_rejections_are_delayed_past_their_rate(process, monkeypatch):
    monkeypatch.setattr(arrival_queue._Queue, "is_too_long", lambda *_: True)
    process.backed_up.update(("a", "other"))
    process.now = 1
    requests = await process.send(SHED_PER_S)
    (other,) = await process.send(1, "other")
    assert sum(request.done() for request in requests) == pytest.approx(SHED_BURST, abs=1)
    process.now += 0.01
    await until(lambda: process.queue.waiting < SHED_PER_S - SHED_BURST - 1)
    expected = SHED_BURST + SHED_PER_S / 100
    assert sum(request.done() for request in requests) == pytest.approx(expected, abs=2)
    assert other.result() is False
    for request in requests:
        request.cancel()


async def test_callers_that_keep_retrying_a_slow_queue_wait_for_their_rejections(
    process, monkeypatch
):
    monkeypatch.setattr(arrival_queue, "RETRY_AFTER_S", 0.01)
    monkeypatch.setattr(arrival_queue, "SHED_BURST", 10_000)
    process.backed_up.add("a")
    waiting = await process.send(100)
    process.now = 2
    prompt = SHED_PER_START * ASSUMED_STARTS
    requests = await process.send(prompt + 5)
    assert [request.done() for request in requests] == [True] * prompt + [False] * 5
    assert not any(await asyncio.gather(*requests))
    process.backed_up.clear()
    assert all(await asyncio.gather(*waiting))
    assert process.queue.waiting == 0
