"""Measures the CPU time that request ids, load shedding, metrics and rate limiting add.

It takes the best of several rounds around an empty route. From the repository's root:

python -m tests.bench.request_overhead
"""

import asyncio
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import uvloop

from runtally.server.embedded import embedded_servers
from runtally.server.middleware import RequestMiddleware
from runtally.server.service import open_service
from runtally.server.settings import Settings

REQUESTS = 20_000
HEADERS = [
    (b"host", b"here"),
    (b"accept", b"*/*"),
    (b"user-agent", b"bench"),
    (b"authorization", b"Bearer " + b"k" * 84),
    (b"content-type", b"application/json"),
    (b"content-length", b"2"),
]


async def empty_route(scope, receive, send):
    scope["path_template"] = "/v1/runs/{run}/heartbeat"
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": b"{}"})


async def discard(message):
    pass


async def best_us(app, service):
    litestar, rounds = SimpleNamespace(state={"service": service}), []
    for _ in range(9):
        started_s = time.process_time()
        for _ in range(REQUESTS):
            scope = {"type": "http", "method": "POST", "headers": HEADERS, "litestar_app": litestar}
            await app(scope, None, discard)
        rounds.append((time.process_time() - started_s) / REQUESTS * 1e6)
        await asyncio.sleep(0)
    return min(rounds)


async def measure(servers):
    async with open_service(Settings(servers.database_url, servers.redis_url)) as service:
        key = SimpleNamespace(id=str(uuid4()), rate_limit=10_000)

        async def rate_limited_route(scope, receive, send):
            # Switch buckets regularly, so that none empties and token blocks keep their usual size.
            nonlocal requests
            requests += 1
            await service.rate_limiter.admit(str(requests // 5_000), key)
            await empty_route(scope, receive, send)

        requests = 0
        bare_us = await best_us(empty_route, service)
        with_middleware_us = await best_us(
            RequestMiddleware(rate_limited_route, log_requests=False), service
        )
        print(f"{with_middleware_us - bare_us:.1f} µs of CPU per request")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, embedded_servers(Path(folder)) as started:
        uvloop.run(measure(started))
