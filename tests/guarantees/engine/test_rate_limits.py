"""A key's limit holds across replicas, and in each process when Redis is unavailable."""

import asyncio
import time

import pytest

from runtally.contract.errors import RateLimited
from runtally.engine.admission.rate_limits import RateLimiter
from runtally.engine.redis.client import SharedRedis
from runtally.features.workspaces.auth import authenticate
from runtally.features.workspaces.key_cache import ApiKeyCache
from tests.support.api import ok, rejected
from tests.support.in_process import frozen, own_redis
from tests.support.waiting import until


async def limited_key(api, rate):
    body = {"name": "limited", "scope": "read", "rate_limit": rate}
    return ok(await api.post("/v1/keys", json=body), 201)["api_key"]


async def limited_caller(api, service, rate):
    api_key = await limited_key(api, rate)
    return await service.component(ApiKeyCache).identify(api_key)


async def admitted(limiters, caller, requests):
    """Sends a burst. Returns how many requests were admitted, and the seconds that it took."""
    started = time.monotonic()
    tries = [limiters[n % len(limiters)].admit(*caller) for n in range(requests)]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} <= {type(None), RateLimited}
    return outcomes.count(None), time.monotonic() - started


async def test_replicas_share_a_limit_and_send_retry_after(pair):
    headers = {"Authorization": f"Bearer {await limited_key(pair[0], 5)}"}
    started = time.monotonic()
    replies = await asyncio.gather(*(api.get("/v1/events", headers=headers) for api in pair * 20))
    allowed = 5 * (1 + time.monotonic() - started)
    assert 5 <= sum(reply.is_success for reply in replies) <= allowed
    for reply in replies:
        if not reply.is_success:
            assert "5 requests per second" in rejected(reply, 429, "rate_limited")["detail"]
            assert reply.headers["retry-after"] == "1"
    ok(await pair[0].get("/v1/events"))  # another key of the workspace

    async def is_admitted():
        return (await pair[1].get("/v1/events", headers=headers)).is_success

    await until(is_admitted)


@pytest.mark.parametrize("rate", [1, 30, 1_000])
async def test_processes_together_admit_exactly_the_limit(api, service, rate):
    limiters = [RateLimiter(service.redis) for _ in range(4)]
    passed, took_s = await admitted(limiters, await limited_caller(api, service, rate), 4 * rate)
    assert rate <= passed <= rate * (1 + took_s)


async def test_tokens_are_fetched_in_blocks(api, service, monkeypatch):
    fetches, take_tokens = [], service.redis.take_tokens
    monkeypatch.setattr(
        service.redis,
        "take_tokens",
        lambda *arguments: fetches.append(arguments) or take_tokens(*arguments),
    )
    for _ in range(1_000):
        await authenticate(service, api.api_key, "")
    assert 1 <= len(fetches) <= 6


async def test_each_process_applies_the_limit_while_redis_is_unavailable(api, service, tmp_path):
    async def assert_local_limit(redis):
        caller = await limited_caller(api, service, 20)
        passed, took_s = await admitted([RateLimiter(redis)], caller, 200)
        assert 20 <= passed <= 20 * (1 + took_s) and redis.unavailable

    await assert_local_limit(SharedRedis())
    with own_redis(tmp_path) as server:
        async with SharedRedis.connect(server.url) as redis:
            with frozen(server):
                await assert_local_limit(redis)

            limiter = RateLimiter(redis)
            caller = await limited_caller(api, service, 1_000)

            async def uses_redis_again():
                await limiter.admit(*caller)
                return not redis.unavailable

            await until(uses_redis_again)
            server.kill()
            await assert_local_limit(redis)
