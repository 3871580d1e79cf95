"""Opens and closes one process's `Service`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from runtally.engine.postgres.database import Database
from runtally.engine.redis.client import SharedRedis
from runtally.engine.service import Service
from runtally.features.events.watcher import EventWatcher
from runtally.features.webhooks.notifications import notify_of_commits
from runtally.features.webhooks.sender import Sender
from runtally.server.settings import Settings


@asynccontextmanager
async def open_service(settings: Settings) -> AsyncIterator[Service]:
    """Opens a `Service` with no interfaces or background loops, as an operator's command needs."""
    async with (
        Database.connect(
            settings.database_url, settings.pool_size, settings.statement_cache
        ) as database,
        SharedRedis.connect(settings.redis_url) as redis,
    ):
        service = Service(
            database,
            settings.plans,
            settings.public_url,
            redis,
            settings.max_requests,
            settings.webhook_networks,
        )
        watcher = service.component(EventWatcher)  # created now, so that it announces every commit
        notify_of_commits(service)
        sender = service.component(Sender)
        try:
            yield service
        finally:
            await service.writer.drain()
            await watcher.close()
            await sender.close()
            service.offloader.close()
