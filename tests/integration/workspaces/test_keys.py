"""Keys that expire, and keys that name a customer."""

from datetime import datetime, timedelta

from runtally.features.workspaces import key_cache
from tests.support.api import ok, rejected
from tests.support.customers import with_key
from tests.support.waiting import until


async def test_a_key_stops_working_when_it_expires_however_long_it_is_cached(
    api, clock, monkeypatch
):
    monkeypatch.setattr(key_cache, "CACHE_TTL_S", 3_600)
    await clock.freeze()
    now = datetime.fromisoformat((await api.read("/v1/usage"))["to"])
    expires_at = now + timedelta(seconds=0.1)

    async with with_key(api, expires_at=expires_at.isoformat(), customer="ann") as client:

        async def is_rejected():
            return (await client.get("/v1/runs")).status_code == 401

        assert not await is_rejected()
        (_, listed) = await api.paginate("/v1/keys")
        assert (datetime.fromisoformat(listed["expires_at"]), listed["customer"]) == (
            expires_at,
            "ann",
        )
        await clock.advance(1)
        await until(is_rejected)
    assert len(await api.paginate("/v1/keys")) == 1
    ok(await api.delete(f"/v1/keys/{listed['id']}"), 204)


async def test_a_key_cannot_start_expired_or_write_as_a_customer(shared_api):
    for fields, cause in (
        ({"scope": "read", "expires_at": "2020-01-01T00:00:00Z"}, "has passed"),
        ({"scope": "write", "customer": "ann"}, "scope `read`"),
    ):
        reply = await shared_api.post("/v1/keys", json={"name": "k", **fields})
        assert cause in rejected(reply, 400, "invalid_request")["detail"]
