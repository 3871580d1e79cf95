from ipaddress import ip_network

import pytest

from runtally.features.webhooks.rules import attempts
from runtally.server.service import open_service
from runtally.server.settings import Settings
from tests.support.webhooks import LOOPBACK, dispatching


@pytest.fixture
async def service(database_url, servers):
    settings = Settings(database_url, servers.redis_url, webhook_networks=(ip_network(LOOPBACK),))
    async with open_service(settings) as instance:
        yield instance


@pytest.fixture
async def dispatcher(service, monkeypatch):
    monkeypatch.setattr(attempts, "FIRST_BACKOFF_S", 0.01)
    async with dispatching(service) as running:
        yield running
