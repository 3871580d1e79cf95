"""Redis with URL parameters, with ACLs, and with high latency."""

import asyncio
from contextlib import asynccontextmanager
from uuid import uuid4

import pytest
from redis.asyncio import Redis

from runtally.engine.redis.client import SharedRedis
from runtally.server.settings import BadSettings, Settings
from tests.support.in_process import in_process_replica
from tests.support.postgres import with_ports
from tests.support.slow_link import slow_link
from tests.support.waiting import until


def load_settings(url):
    Settings.from_environment({"RUNTALLY_DATABASE_URL": "postgresql://", "RUNTALLY_REDIS_URL": url})


@asynccontextmanager
async def listening(url):
    """Yields a subscribed client, and the list of workspace ids that it receives."""
    async with SharedRedis.connect(url) as redis:
        received = []
        listener = asyncio.create_task(redis.listen(received.extend))
        try:
            yield redis, received
        finally:
            listener.cancel()


async def take_tokens(redis):
    return await redis.take_tokens(uuid4().hex, 10, 4)


async def user_url(servers, rules):
    name = uuid4().hex
    async with Redis.from_url(servers.redis_url) as admin:
        await admin.execute_command("ACL", "SETUSER", name, "on", ">secret", *rules.split())
    return f"redis://{name}:secret@127.0.0.1:{servers.redis.port}/0"


async def test_url_parameters_of_other_redis_clients_work(api, database_url, servers):
    url = f"{servers.redis_url}?ssl=false&decode_responses=true"
    load_settings(url)
    async with (
        in_process_replica(api, database_url, url) as client,
        listening(url) as (redis, received),
    ):
        await until(lambda: redis.listening)
        await client.create()
        assert await until(lambda: received) == [api.workspace_id]


async def test_ssl_true_never_falls_back_to_plain_text(servers):
    async with SharedRedis.connect(f"{servers.redis_url}?ssl=true") as redis:
        assert await take_tokens(redis) is None


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("redis://localhost?abortConnect=false", "the parameter abortConnect"),
        ("redis://localhost?ssl_cert_reqs=none", "need rediss://"),
        ("rediss://localhost?ssl_cert_reqs=perhaps", "a parameter"),
        ("redis://localhost?encoding=runes", "a parameter"),
        ("redis://localhost?max_connections=-1", "a parameter"),
        ("rediss://localhost?ssl=false", "contradict"),
    ],
)
def test_an_invalid_parameter_is_rejected_at_startup(url, message):
    with pytest.raises(BadSettings, match=f"RUNTALLY_REDIS_URL .*{message}"):
        load_settings(url)


async def test_a_missing_database_counts_as_unavailable(servers, caplog):
    async with SharedRedis.connect(f"{servers.redis_url}?db=99") as redis:
        await redis.check()
        await until(lambda: "out of range" in caplog.text)
        assert redis.unavailable


async def test_rate_limits_are_shared_without_channel_permissions(servers, caplog):
    async with listening(await user_url(servers, "~* +@all resetchannels")) as (redis, _):
        await until(lambda: caplog.records)
        await redis.announce(["a"])
        assert await take_tokens(redis) == (4, 6)
        assert not redis.unavailable and not redis.listening
    assert "rejects SUBSCRIBE" in caplog.text and "rejects PUBLISH" in caplog.text


async def test_readers_are_woken_without_script_permissions(servers):
    url = await user_url(servers, "&* +@pubsub")
    async with listening(url) as (redis, received), SharedRedis.connect(url) as other:
        await until(lambda: redis.listening)
        assert await take_tokens(other) is None
        await other.check()
        await other.announce(["a"])
        await until(lambda: "a" in received)
        assert other.unavailable


async def test_the_documented_acl_is_sufficient(servers, pytestconfig, caplog):
    page = (pytestconfig.rootpath / "docs/how-to/deploy.md").read_text()
    url = await user_url(
        servers, page.partition("ACL SETUSER runtally on >SECRET")[2].split("\n")[0]
    )
    async with listening(url) as (redis, received), SharedRedis.connect(url) as other:
        await until(lambda: redis.listening)
        await other.check()
        await other.announce(["a"])
        await until(lambda: "a" in received)
        assert await take_tokens(other) == (4, 6)
    assert not caplog.records


@pytest.mark.parametrize("round_trip_s", [0.12, 0.35])
async def test_a_server_with_high_latency_is_used(servers, round_trip_s):
    async with (
        slow_link(servers.redis.port, round_trip_s) as port,
        listening(with_ports(servers.redis_url, port)) as (redis, received),
        SharedRedis.connect(servers.redis_url) as near,
    ):
        assert await until(lambda: take_tokens(redis), 10) == (4, 6)
        await until(lambda: redis.listening)
        await near.announce(["a"])
        await until(lambda: "a" in received)
        assert not redis.unavailable
