"""Offers one worker process ten times the load it can sustain: `python -m tests.bench.overload`.

Requests are sent on schedule whether or not earlier ones have been answered, over a bounded
number of connections, so the rate that was really offered is printed too.
"""

import asyncio
import json
import resource
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median
from uuid import uuid4

import uvloop

from runtally.server.embedded import embedded_servers
from tests.support.api import Api, ok
from tests.support.replicas import Cluster
from tests.support.serving import serving

CONNECTIONS = int(sys.argv[1]) if sys.argv[1:] else 3_000
SECONDS = 8
# Replies count only once the queues have filled, and if they come within the deadline.
RAMP_S = 3
DEADLINE_S = 3
# The flood that heartbeats must get ahead of, and their rate.
MIXED = ("Page of 100 runs", "Create")
HEARTBEATS_PER_S = 200


class Connection(asyncio.Protocol):
    def __init__(self, generator):
        self.generator = generator

    def connection_made(self, transport):
        self.transport = transport
        self.generator.idle.append(self)

    def send(self):
        self.sent_at, self.status = time.perf_counter(), None
        self.transport.write(self.generator.request)

    def data_received(self, data):
        if self.status is None:  # a head is small enough to arrive in one piece
            head = data[: data.index(b"\r\n\r\n") + 4]
            length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
            self.status, self.missing_bytes = int(head[9:12]), len(head) + length
        self.missing_bytes -= len(data)
        if not self.missing_bytes:
            self.generator.record(self.status, time.perf_counter() - self.sent_at)
            self.generator.idle.append(self)

    def connection_lost(self, _):
        if self in self.generator.idle:
            self.generator.idle.remove(self)


class LoadGenerator:
    def __init__(self, request):
        self.request, self.idle = request, []
        self.served_s, self.shed_s, self.offered, self.counting = [], [], 0, False

    def record(self, status, latency_s):
        assert status in (200, 201, 503), status
        if self.counting and status == 503:
            self.shed_s.append(latency_s)
        elif self.counting and latency_s <= DEADLINE_S:
            self.served_s.append(latency_s)

    async def run(self, server, connections, rate):
        """Offers `rate` requests per second."""
        loop, worker = asyncio.get_running_loop(), server.workers()[0]
        opened = [
            await loop.create_connection(lambda: Connection(self), "127.0.0.1", server.port)
            for _ in range(connections)
        ]
        began, due_before = time.perf_counter(), 0
        while (elapsed_s := time.perf_counter() - began) < SECONDS:
            self.counting, due = elapsed_s > RAMP_S, int(rate * elapsed_s)
            for _ in range(min(due - due_before, len(self.idle))):
                self.idle.pop().send()
                self.offered += self.counting
            due_before = due
            await asyncio.sleep(0.001)
        self.counting, self.memory_bytes = False, worker.memory_info().rss
        self.idle.clear()
        for transport, _ in opened:
            transport.abort()
        await asyncio.sleep(DEADLINE_S)
        return self

    @property
    def served_per_s(self):
        return len(self.served_s) / (SECONDS - RAMP_S)


def print_row(name, capacity, flood):
    cells = (
        name,
        f"{capacity:,.0f}/s",
        f"{flood.offered / (SECONDS - RAMP_S):,.0f}/s",
        f"{flood.served_per_s / capacity:.0%}",
        f"{median(flood.served_s or [0]):.2f} s",
        f"{1e3 * median(flood.shed_s):.0f} ms" if flood.shed_s else "None shed",
        f"{flood.memory_bytes >> 20} MiB",
    )
    print("| " + " | ".join(cells) + " |", flush=True)


async def prepare_requests(server, workspace_id, api_key):
    async with Api(workspace_id, api_key, base_url=server.url) as api:
        later = {"agent": "listed", "status": "running", "metadata": {"team": "a"}}
        for run_id in [str(uuid4()) for _ in range(101)]:
            await api.batch(("create", run_id, later), ("finish", run_id, {"status": "completed"}))
        run = await api.running(heartbeat_timeout_s=3_600)
        key = {"name": "load", "scope": "write", "rate_limit": 10**9}
        api_key = ok(await api.post("/v1/keys", json=key), 201)["api_key"]

    def request(line, body=None):
        text = "" if body is None else json.dumps(body)
        head = f"Host: here\r\nAuthorization: Bearer {api_key}\r\nContent-Length: {len(text)}"
        return f"{line} HTTP/1.1\r\n{head}\r\n\r\n{text}".encode()

    heartbeats = {"commands": [{"op": "heartbeat", "run_id": run["id"]}] * 100}
    return {
        "Page of 100 runs": request("GET /v1/runs?agent=listed&limit=100"),
        "Heartbeat": request(f"POST /v1/runs/{run['id']}/heartbeat", {}),
        "Create": request("POST /v1/runs", {"agent": "a"}),
        "Batch of 100": request("POST /v1/batch", heartbeats),
    }


async def measure(server, workspace_id, api_key):
    requests, capacities = await prepare_requests(server, workspace_id, api_key), {}
    print("| Request | Capacity | Offered | Served | Their median | Median 503 | Memory |")
    for name, request in requests.items():
        capacity = (await LoadGenerator(request).run(server, 32, 10**6)).served_per_s
        flood = await LoadGenerator(request).run(server, CONNECTIONS, 10 * capacity)
        print_row(name, capacity, flood)
        capacities[name] = capacity
    for name in MIXED:
        _, heartbeats = await asyncio.gather(
            LoadGenerator(requests[name]).run(server, CONNECTIONS, 10 * capacities[name]),
            LoadGenerator(requests["Heartbeat"]).run(server, HEARTBEATS_PER_S, HEARTBEATS_PER_S),
        )
        print_row(f"Heartbeat, beside a flood of: {name}", HEARTBEATS_PER_S, heartbeats)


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
