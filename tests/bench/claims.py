"""Measures claims: `python -m tests.bench.claims`.

It times how soon a waiting worker has a new run, and what a claim costs as the queue grows.
"""

import asyncio
import random
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path
from subprocess import DEVNULL

from runtally.engine.migrations import migrate
from runtally.server.embedded import embedded_servers
from tests.support.queue import RETRYABLE, claim
from tests.support.replicas import Cluster, Replica
from tests.support.runs import create_many

WAKE_UPS = 100
CLAIMS = 500
# The name of each queue, its number of available runs, and its number of older, delayed ones.
QUEUES = [
    ("100 queued", 100, 0),
    ("100,000 queued", 100_000, 0),
    ("100 behind 20,000 delayed", 100, 20_000),
]


async def wake_ups_ms(producer, consumer, workers):
    """Times each run from just before it is sent until one of the waiting workers has it."""
    claimed, rng, delays = asyncio.Queue(), random.Random(1), []

    async def work(name):
        while True:
            if run := await claim(consumer, name, wait_s=30):
                claimed.put_nowait((run, time.perf_counter()))

    tasks = [asyncio.create_task(work(f"w{n}")) for n in range(workers)]
    await asyncio.sleep(1)
    for _ in range(WAKE_UPS):
        await asyncio.sleep(rng.uniform(0.05, 0.15))
        sent_at = time.perf_counter()
        created = await producer.create(input={"page": "pricing"})
        run, claimed_at = await claimed.get()
        assert run["id"] == created["id"]
        delays.append((claimed_at - sent_at) * 1_000)
        await producer.do(run, "finish", status="completed")
    for task in tasks:
        task.cancel()
    return sorted(delays)


async def measure_wake_ups(cluster):
    for name, is_same, workers in (
        ("1 worker, same replica", True, 1),
        ("1 worker, another replica", False, 1),
        ("30 workers, another replica", False, 30),
    ):
        first, second = cluster.clients()
        async with first, second:
            delays = await wake_ups_ms(first, first if is_same else second, workers)
        median, p95 = statistics.median(delays), delays[len(delays) * 95 // 100]
        print(f"{name:30} median {median:4.0f} ms   p95 {p95:4.0f} ms   worst {delays[-1]:4.0f} ms")


async def fill(api, available, delayed):
    failing = await create_many(
        api, delayed, max_attempts=2, retry_delay_s=3_600, heartbeat_timeout_s=None
    )
    ending = {"status": "error", "error": RETRYABLE}
    for first in range(0, delayed, 1_000):
        await api.batch(*(("finish", id_, ending) for id_ in failing[first : first + 1_000]))
    await create_many(api, available, status="queued", input={"page": "pricing"})


async def claim_ms(api):
    """Times one claim, and restores the queue's length."""
    started = time.perf_counter()
    run = await claim(api)
    elapsed_ms = (time.perf_counter() - started) * 1_000
    await api.do(run, "release", worker="w1")
    return elapsed_ms


async def measure_cost(cluster):
    apis = [cluster.clients()[0] for _ in QUEUES]
    for api, (_, available, delayed) in zip(apis, QUEUES, strict=True):
        await fill(api, available, delayed)
    # In turn, so that noise affects each queue alike.
    rounds = [[await claim_ms(api) for api in apis] for _ in range(CLAIMS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for (name, *_), median in zip(QUEUES, medians, strict=True):
        print(f"{name:30} median {median:4.1f} ms   {median / medians[0]:.2f} times the first")
    for api in apis:
        await api.aclose()


def main():
    with tempfile.TemporaryDirectory() as folder, embedded_servers(Path(folder)) as servers:
        url, redis_url = servers.database_url, servers.redis_url
        asyncio.run(migrate(url))
        replica = partial(Replica, url, redis_url, log=DEVNULL)  # it logs each abandoned wait
        with replica() as first, replica() as second:
            cluster = Cluster(url, [first, second])
            asyncio.run(measure_wake_ups(cluster))
            asyncio.run(measure_cost(cluster))


if __name__ == "__main__":
    main()
