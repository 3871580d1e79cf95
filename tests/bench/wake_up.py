"""Measures the delay from a write to a long poll's response: `python -m tests.bench.wake_up`.

The timer starts just before the write is sent, so the delay includes the write.
"""

import asyncio
import random
import statistics
import tempfile
import time
from pathlib import Path

from runtally.engine.migrations import migrate
from runtally.server.embedded import embedded_servers
from tests.support.replicas import Cluster, Replica
from tests.support.streams import BareRequest


async def delays_ms(writer, reader, readers, rounds):
    """Returns the delay of the slowest reader in each round."""
    rng, delays = random.Random(1), []
    for _ in range(rounds):
        after = (await writer.read("/v1/workspace"))["last_seq"]
        path = f"/v1/events?after={after}&wait_s=30"
        waits = [
            await BareRequest.send(reader.base_url, path, reader.api_key) for _ in range(readers)
        ]
        replies = asyncio.gather(*(wait.reply() for wait in waits))
        await asyncio.sleep(rng.uniform(0.05, 0.3) + readers / 1_000)
        started = time.perf_counter()
        await asyncio.gather(writer.create(), replies)
        delays.append((time.perf_counter() - started) * 1_000)
    return delays


async def measure(cluster, cases):
    first, second = cluster.clients()
    async with first, second:
        await delays_ms(first, second, 1, 3)
        for name, same_replica, readers, rounds in cases:
            delays = await delays_ms(first, first if same_replica else second, readers, rounds)
            median, worst = statistics.median(delays), max(delays)
            print(f"{name:42} median {median:5.0f} ms   worst of {rounds} {worst:5.0f} ms")


def main():
    with tempfile.TemporaryDirectory() as folder, embedded_servers(Path(folder)) as servers:
        url = servers.database_url
        asyncio.run(migrate(url))
        cases_by_redis = {
            servers.redis_url: [
                ("Same replica", True, 1, 50),
                ("Another replica, through Redis", False, 1, 50),
                ("Slowest of 1,000 readers, through Redis", False, 1_000, 5),
            ],
            None: [("Another replica, without Redis", False, 1, 50)],
        }
        for redis_url, cases in cases_by_redis.items():
            with Replica(url, redis_url) as first, Replica(url, redis_url) as second:
                asyncio.run(measure(Cluster(url, [first, second]), cases))


if __name__ == "__main__":
    main()
