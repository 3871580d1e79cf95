"""Runs extra replicas inside the test's process, and controls their readers and their Redis.

The replicas share nothing but PostgreSQL and Redis.
"""

import asyncio
import signal
from contextlib import asynccontextmanager, contextmanager

import httpx

from runtally.features.events.watcher import EventWatcher
from runtally.server.app import build_app
from runtally.server.embedded.redis import Redis
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.support.api import Api
from tests.support.waiting import until


@asynccontextmanager
async def in_process_replica(like, database_url, redis_url=None, **settings):
    """Starts a replica, and yields a client of it with `like`'s key.

    The client's `service` attribute is the new replica's service.
    """
    async with open_service(Settings(database_url, redis_url, **settings)) as service:
        app = build_app()
        app.state.service = service
        options = {"transport": httpx.ASGITransport(app), "base_url": "http://runtally"}
        async with Api(like.workspace_id, like.api_key, **options) as client:
            client.service = service
            yield client


async def start_waiting(service, request):
    """Starts a request, and returns its task once it has found nothing and begun to wait."""
    before = waiting_readers(service)
    task = asyncio.create_task(request)
    await until(lambda: waiting_readers(service) > before)
    return task


def waiting_readers(service):
    groups = [
        group
        for buffer in service.component(EventWatcher)._buffers.values()
        for group in buffer.watches.values()
    ]
    return sum(bool(watch.notified._waiters) for group in groups for watch in group)


@contextmanager
def own_redis(folder):
    """Starts a separate Redis server, which the test may freeze or kill."""
    server = Redis(folder)
    server.start()
    try:
        yield server
    finally:
        server.kill()


@contextmanager
def frozen(server):
    process = server._main_process()
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)
