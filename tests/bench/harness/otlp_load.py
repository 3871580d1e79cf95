"""Sends traces as OTLP exporters do, and heartbeats at a fixed rate beside them."""

import asyncio
import time
from dataclasses import dataclass, field
from itertools import count, cycle

import aiohttp
import uvloop

from tests.bench.harness.product import PROGRESS
from tests.bench.harness.wrk import LAST_REPLY_TIMEOUT_S, InvalidMeasurement

HEARTBEATS_PER_S = 100
CONNECTION_LIFETIME_S = 0.25
RETRIED_STATUSES = {429, 502, 503, 504}


@dataclass
class Load:
    """What one period of load sent. Times are Unix times, to compare with the database's."""

    started_at: float
    accepted_at: list[float] = field(default_factory=list)  # One for each request.
    retries: int = 0
    errors: list[str] = field(default_factory=list)  # An exporter would drop these requests.
    heartbeats_ms: list[float] = field(default_factory=list)
    generator_cpu_s: float = 0

    def requests_per_s(self, first_s=0):
        """Counts the first seconds, or else until the last response, to credit a slow server."""
        times = [at for at in self.accepted_at if not first_s or at < self.started_at + first_s]
        return len(times) / (times[-1] - self.started_at) if times else 0


def send_traces(url, headers, new_body, seconds, connections, live_ids=()):
    """Each connection sends one request after another. `live_ids` get heartbeats meanwhile."""
    load, cpu_before_s = Load(time.time()), time.process_time()
    ends_at = load.started_at + seconds

    async def export(client, body):
        content_type = {"content-type": "application/x-protobuf"}
        while time.time() < ends_at + LAST_REPLY_TIMEOUT_S:
            async with client.post("/v1/traces", data=body, headers=content_type) as response:
                reply = await response.read()
            if response.status == 200:
                load.accepted_at.append(time.time())
                return
            if response.status not in RETRIED_STATUSES:
                break
            load.retries += 1
            await asyncio.sleep(float(response.headers.get("retry-after", 1)))
        load.errors.append(f"{response.status} {reply[:200]!r}")

    async def exporter():
        # A connection stays with one worker process. Reconnecting keeps an unlucky spread of a
        # few connections from leaving a worker idle for the whole measurement.
        while time.time() < ends_at:
            reconnect_at = min(ends_at, time.time() + CONNECTION_LIFETIME_S)
            async with new_client() as client:
                while time.time() < reconnect_at:
                    await export(client, new_body())

    async def heartbeat(client, run_id, number, due_at):
        body = {"tool_progress": PROGRESS | {"completed_count": number}}
        async with client.post(f"/v1/runs/{run_id}/heartbeat", json=body) as response:
            reply = await response.read()
        if b'"stop":false' not in reply:
            raise InvalidMeasurement(f"A heartbeat got {response.status} {reply[:200]!r}")
        # From when it was due, so that a stall counts against every heartbeat that it delays.
        load.heartbeats_ms.append((time.time() - due_at) * 1_000)

    async def heartbeats():
        async with new_client() as client, asyncio.TaskGroup() as tasks:
            for number, run_id in zip(count(), cycle(live_ids)):
                due_at = load.started_at + number / HEARTBEATS_PER_S
                if due_at >= ends_at:
                    break
                await asyncio.sleep(due_at - time.time())
                tasks.create_task(heartbeat(client, run_id, number, due_at))

    def new_client():
        timeout = aiohttp.ClientTimeout(total=LAST_REPLY_TIMEOUT_S)
        return aiohttp.ClientSession(url, headers=headers, timeout=timeout)

    async def run():
        await asyncio.gather(heartbeats(), *(exporter() for _ in range(connections)))

    uvloop.run(run())
    load.generator_cpu_s = time.process_time() - cpu_before_s
    return load
