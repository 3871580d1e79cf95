"""Times how long a frozen replica stalls a workspace: `python -m tests.bench.frozen_replica`."""

import asyncio
import random
import signal
import tempfile
import time
from pathlib import Path

from runtally.engine.migrations import migrate
from runtally.server.embedded import embedded_servers
from tests.support.replicas import Cluster, Replica

STALLS_TO_MEASURE = 8
MAX_FREEZES = 200
LARGE_RUN = {"agent": "a", "input": "x" * 900_000}


async def keep_writing(api):
    while True:
        await api.post("/v1/runs", json=LARGE_RUN)


async def measure(cluster):
    rng, stalls_s = random.Random(1), []
    frozen, (first, second) = cluster.replicas[0], cluster.clients()
    async with first, second:
        writers = [asyncio.create_task(keep_writing(first)) for _ in range(8)]
        for _ in range(MAX_FREEZES):
            await asyncio.sleep(rng.uniform(0.1, 0.3))
            frozen.send_signal(signal.SIGSTOP)
            started = time.monotonic()
            await asyncio.sleep(0.05)
            rejections = 0
            while not (await second.post("/v1/runs", json={"agent": "a"})).is_success:
                rejections += 1
            if rejections:
                stalls_s.append(round(time.monotonic() - started, 1))
            frozen.send_signal(signal.SIGCONT)
            if len(stalls_s) == STALLS_TO_MEASURE:
                break
        for writer in writers:
            writer.cancel()
        await asyncio.wait(writers)
    print("Stalls in seconds, when the frozen replica held the lock:", sorted(stalls_s))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, embedded_servers(Path(folder)) as servers:
        url = servers.database_url
        asyncio.run(migrate(url))
        with Replica(url) as one, Replica(url) as other:
            asyncio.run(measure(Cluster(url, [one, other])))
