"""Test helpers for customers, their keys and their erasure."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime

from runtally.features.erasure.eraser import erase_pending
from tests.support.api import Api, ok


async def allow(api, customer, credits, period="month"):
    allowance = None if credits is None else {"credits": credits, "period": period}
    return ok(await api.put(f"/v1/customers/{customer}", json={"allowance": allowance}))


async def figures(api, customer="ann"):
    """Returns a customer's `spent`, `topup_balance`, `held` and `available`."""
    found = await api.read(f"/v1/customers/{customer}")
    return found["spent"], found["topup_balance"], found["held"], found["available"]


async def set_clock(api, clock, moment):
    """Moves the database's clock forward to a time in UTC."""
    now = datetime.fromisoformat((await api.read("/v1/usage"))["to"])
    await clock.advance((datetime.fromisoformat(moment).replace(tzinfo=UTC) - now).total_seconds())


@asynccontextmanager
async def with_key(api, **fields):
    """Yields a client of `api`'s in-process server that has a new read key."""
    key = ok(await api.post("/v1/keys", json={"name": "page", "scope": "read", **fields}), 201)
    options = {"transport": api._transport, "base_url": api.base_url}
    async with Api(api.workspace_id, key["api_key"], **options) as client:
        yield client


async def erase(api, service, path):
    """Erases a customer or a run, and returns it once that is done."""
    assert "erased_at" not in ok(await api.post(f"{path}/erase"), 202)
    await erase_pending(service)
    erased = await api.read(path)
    assert "erased_at" in erased
    return erased
