"""Offers one worker process ten times the load it can sustain: `python -m tests.bench.overload`.

Requests are sent on schedule whether or not earlier ones have been answered, over a bounded
number of connections, so the rate that was really offered is printed too.
"""

import asyncio
import json
import resource
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path
from uuid import uuid4

import uvloop

from runtally.server.embedded import embedded_servers
from tests.support.api import Api, ok
from tests.support.replicas import Cluster
from tests.support.serving import serving

CONNECTIONS = 3_000
SECONDS = 5


class Connection(asyncio.Protocol):
    def __init__(self, generator):
        self.generator, self.received = generator, b""

    def connection_made(self, transport):
        self.transport = transport
        self.generator.idle.append(self)

    def send(self):
        self.sent_at, self.received = time.perf_counter(), b""
        self.transport.write(self.generator.request)

    def data_received(self, data):
        self.received += data
        head, _, body = self.received.partition(b"\r\n\r\n")
        if body and len(body) == int(head.partition(b"content-length: ")[2].split(b"\r")[0]):
            self.generator.latencies_ms[int(head[9:12])].append(
                (time.perf_counter() - self.sent_at) * 1e3
            )
            self.generator.idle.append(self)


class LoadGenerator:
    def __init__(self, request):
        self.request, self.idle, self.latencies_ms = request, [], defaultdict(list)

    async def run(self, server, connections, rate):
        """Offers `rate` requests per second, and returns the rate that was served."""
        loop, worker = asyncio.get_running_loop(), server.workers()[0]
        opened = [
            await loop.create_connection(lambda: Connection(self), "127.0.0.1", server.port)
            for _ in range(connections)
        ]
        began, sent, peak_bytes = time.perf_counter(), 0, 0
        while (elapsed_s := time.perf_counter() - began) < SECONDS:
            while self.idle and sent < rate * elapsed_s:
                self.idle.pop().send()
                sent += 1
            peak_bytes = max(peak_bytes, worker.memory_info().rss)
            await asyncio.sleep(0.002)
        served = len(self.latencies_ms[200]) / SECONDS
        print(f"  offered {sent / SECONDS:6.0f}/s, peak {peak_bytes >> 20} MiB", end="")
        for status, latencies_ms in sorted(self.latencies_ms.items()):
            median_ms = statistics.median(latencies_ms or [0])
            print(
                f" | {status}: {len(latencies_ms) / SECONDS:.0f}/s, median {median_ms:.0f} ms",
                end="",
            )
        print()
        for transport, _ in opened:
            transport.abort()
        await asyncio.sleep(3)
        return served


async def measure(server, workspace_id, api_key):
    async with Api(workspace_id, api_key, base_url=server.url) as api:
        await api.batch(*[("create", str(uuid4()), {"agent": "a"}) for _ in range(100)])
        run = await api.running(heartbeat_timeout_s=600)
        key = {"name": "load", "scope": "write", "rate_limit": 10**9}
        api_key = ok(await api.post("/v1/keys", json=key), 201)["api_key"]
    heartbeats = {"commands": [{"op": "heartbeat", "run_id": run["id"]}] * 100}
    cases = {
        "Pages of 100 runs": ("GET /v1/runs?limit=100", ""),
        "Heartbeats": (f"POST /v1/runs/{run['id']}/heartbeat", "{}"),
        "Batches of 100": ("POST /v1/batch", json.dumps(heartbeats)),
    }
    for name, (line, body) in cases.items():
        print(f"{name}: with 32 connections, then at ten times that rate")
        head = f"Host: here\r\nAuthorization: Bearer {api_key}\r\nContent-Length: {len(body)}"
        request = f"{line} HTTP/1.1\r\n{head}\r\n\r\n{body}".encode()
        sustained_rate = await LoadGenerator(request).run(server, 32, float("inf"))
        await LoadGenerator(request).run(server, CONNECTIONS, 10 * sustained_rate)


if __name__ == "__main__":
    _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard_limit, 2 * CONNECTIONS), hard_limit))
    with (
        tempfile.TemporaryDirectory() as folder,
        embedded_servers(Path(folder)) as servers,
        serving(database_url=servers.database_url, redis_url=servers.redis_url) as started,
    ):
        # Drain the log pipe, or the worker process blocks when it fills.
        threading.Thread(target=started.process.stdout.read, daemon=True).start()
        uvloop.run(measure(started, *Cluster(servers.database_url, []).new_workspace()))
