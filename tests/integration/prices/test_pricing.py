"""Charges and holds that the service prices from tokens."""

from itertools import permutations

import genai_prices
import pytest

from runtally.contract import limits
from runtally.features.prices import cache
from tests.support.api import ok, rejected
from tests.support.credits import charge, charge_tokens, differences, hold, set_price
from tests.support.in_process import in_process_replica

# Dated, so that a newer table changes nothing.
PAST = {"occurred_at": "2025-09-01T00:00:00Z"}
EMBEDDING = "text-embedding-3-small"
SONNET = "claude-sonnet-4-20250514"


async def test_tokens_are_priced_from_the_table_unless_credits_are_given(api):
    run = await api.running()
    entry = await charge_tokens(api, run, "gpt-4o", 1_000, 100, cached_tokens=400, **PAST)
    assert (entry["credits"], entry["exact_credits"]) == (1_500 + 500 + 1_000, "3000")
    assert (entry["pricing"], entry["price_version"]) == ("table", genai_prices.__version__)

    await charge(api, run, 0, model="gpt-4o", input_tokens=1_000, cached_tokens=2_000)
    (given, _) = await api.paginate("/v1/ledger")
    assert (given["credits"], given["pricing"], "exact_credits" in given) == (0, "reported", False)


async def test_a_call_costs_the_price_of_its_own_time(api):
    run = await api.running()
    times = "2025-06-01T00:00:00Z", "2025-07-01T00:00:00Z"  # o3's price fell in between
    entries = [await charge_tokens(api, run, "o3", 1_000, occurred_at=at) for at in times]
    assert [entry["credits"] for entry in entries] == [10_000, 2_000]


async def test_fractions_add_up_and_are_rounded_up_once_in_any_order(api, service):
    for order in permutations((12, 45, 130)):
        run = await api.running()
        await charge(api, run, 7)
        for tokens in order:
            await charge_tokens(api, run, EMBEDDING, tokens, **PAST)
        assert (await api.reread(run))["credits"] == 7 + 4  # 0.24 + 0.9 + 2.6

    run = await api.running()
    body = {"role": "executor", "model": EMBEDDING, "input_tokens": 12, **PAST}
    await api.batch(*(("usage", run["id"], body | {"id": str(n % 100)}) for n in range(150)))
    assert (await api.reread(run))["credits"] == 24
    assert await differences(service, api) == []


async def test_anthropics_usage_object_is_converted(api):
    usage = {"input_tokens": 10, "cache_read_input_tokens": 1_000, "output_tokens": 20}
    usage |= {"cache_creation_input_tokens": 200, "service_tier": "standard"}
    run = await api.running()
    entry = await charge_tokens(api, run, SONNET, provider_usage=usage, **PAST)
    counts = ("tokens", "input_tokens", "cached_tokens", "cache_write_tokens", "output_tokens")
    assert [entry[name] for name in counts] == [1_230, 1_210, 1_000, 200, 20]
    assert entry["credits"] == 30 + 300 + 750 + 300

    usage["cache_creation"] = {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 200}
    entry = await charge_tokens(api, run, "claude-sonnet-4-5", provider_usage=usage)
    assert entry["credits"] == 30 + 300 + 1_200 + 300

    await charge(api, run, 1, provider_usage=usage)
    (item,) = (await api.read("/v1/usage"))["items"]
    assert [item[name] for name in counts] == [2_460, 2_420, 2_000, 400, 40]


async def test_a_batch_or_a_tier_has_its_own_price(api):
    run = await api.running()
    for model, served, credits in (
        ("claude-sonnet-4-5", {"service_tier": "standard"}, 18_000),
        ("claude-sonnet-4-5", {"service_tier": "batch"}, 9_000),
        ("gpt-5", {"service_tier": "default"}, 11_250),
        ("gpt-5", {"service_tier": "flex"}, 5_625),
        ("gpt-5", {"service_tier": "priority"}, 22_500),
    ):
        usage = {"input_tokens": 1_000, "output_tokens": 1_000, **served}
        assert (await charge_tokens(api, run, model, provider_usage=usage))["credits"] == credits


async def test_a_call_whose_usage_is_unknown_counts_as_unpriced(api):
    entry = await charge_tokens(api, await api.running(), "gpt-4o", unpriced=True)
    assert (entry["pricing"], entry["credits"]) == ("unpriced", 0)
    assert (await api.read("/v1/usage"))["items"][0]["unpriced_calls"] == 1


async def test_an_unknown_model_is_recorded_as_unpriced_and_says_so_on_a_retry_too(api):
    run = await api.running()
    body = {"id": "u", "role": "executor", "model": "ours", "input_tokens": 9, "calls": 2}
    first = await api.do(run, "usage", **body)
    assert (first["priced"], first["credits"]) == (False, 0)
    await set_price(api, "ours", 1_000_000)
    assert await api.do(run, "usage", **body) == first
    results = await api.batch(("usage", run["id"], body), ("usage", run["id"], body | {"id": "v"}))
    assert [result["priced"] for result in results] == [False, True]

    entries = await api.paginate("/v1/ledger")
    assert [(e["pricing"], e["credits"]) for e in entries] == [("custom", 9), ("unpriced", 0)]
    for group_by in "model", "customer":
        (item,) = (await api.read("/v1/usage", group_by=group_by))["items"]
        assert (item["calls"], item["unpriced_calls"], item["input_tokens"]) == (4, 2, 18)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Send `credits`"),
        ({"model": "gpt-4o"}, "Send `credits`"),
        ({"model": "gpt-4o", "tokens": 9}, "`input_tokens`"),
        ({"input_tokens": 9}, "`model`"),
        ({"model": "gpt-4o", "provider_usage": {"total": 9}}, "no token counts"),
        ({"model": SONNET, "input_tokens": 1, "cached_tokens": 9}, "Anthropic's own count"),
        ({"model": "o3", "output_tokens": 1, "reasoning_tokens": 9}, "must include the 9"),
        ({"credits": 1, "provider_usage": {"choices": "x" * 20_000}}, "Send only"),
        ({"model": "gpt-4o", "input_tokens": 10**12}, "over the limit"),
        ({"credits": 1, "provider_usage": {"prompt_tokens": 10**30}}, "in `provider_usage`"),
    ],
)
async def test_usage_that_cannot_be_priced_names_the_cause(shared_api, fields, cause):
    reply = await shared_api.command(
        await shared_api.running(), "usage", id="u", role="executor", **fields
    )
    assert cause in rejected(reply, 400, "invalid_request")["detail"]


async def test_a_hold_reserves_the_price_of_the_longest_reply(api):
    await set_price(api, "ours", 500_000, 2_000_000)
    run = await api.running(budget=300)
    call = {"model": "ours", "input_tokens": 101, "max_output_tokens": 100}
    assert ok(await hold(api, run, None, **call), 201)["credits"] == 251
    rejected(await hold(api, run, None, **call), 402, "budget_exceeded")
    assert ok(await hold(api, run, 3, **call | {"model": "unknown"}), 201)["credits"] == 3
    for change, cause in ({"model": "unknown"}, "no known price"), ({"input_tokens": None}, "Send"):
        reply = await hold(api, run, None, **call | change)
        assert cause in rejected(reply, 400, "invalid_request")["detail"]


async def test_the_latest_custom_price_in_effect_overrides_the_table(api, connect):
    async def cost(model="gpt-4o-2024-08-06", **fields):
        entry = await charge_tokens(api, run, model, 100, 10, cached_tokens=50, **fields)
        return entry["credits"], entry.get("price_id")

    run = await api.running()
    await set_price(api, "gpt-4o", 9_000_000, id="next year", effective_at="2999-01-01T00:00:00Z")
    assert await cost(**PAST) == (288, None)
    await set_price(
        api, "GPT-4o", 1_000_000, 3_000_000, id="mistake", effective_at=PAST["occurred_at"]
    )
    assert await cost(**PAST) == (130, "mistake")
    await set_price(api, "gpt-4o", 2_000_000, id="fixed", effective_at=PAST["occurred_at"])
    price = await set_price(api, "gpt-4o", 1_000_000, id="now", cached_per_million=0)
    assert [await cost(**PAST), await cost()] == [(200, "fixed"), (50, "now")]

    assert await api.read("/v1/prices", model="gpt-4o-2024-08-06") == price
    assert (price["pricing"], price["cache_write_per_million"]) == ("custom", 1_000_000)
    other = await connect()
    assert await other.read("/v1/prices", model="gpt-4o-2024-08-06", at="2025-09-01") == {
        "model": "gpt-4o",
        "provider": "openai",
        "pricing": "table",
        "version": genai_prices.__version__,
        "input_per_million": 2_500_000,
        "output_per_million": 10_000_000,
        "cached_per_million": 1_250_000,
        "cache_write_per_million": 2_500_000,
    }
    assert (await other.read("/v1/prices", model="ours"))["pricing"] == "unpriced"


async def test_setting_a_price_is_idempotent_limited_and_for_admins(api, connect, monkeypatch):
    body = {"id": "p", "model": "m", "input_per_million": 1, "output_per_million": 2}
    writer = await connect(api, "write")
    rejected(await writer.post("/v1/prices", json=body), 403, "forbidden")
    price = ok(await api.post("/v1/prices", json=body), 201)
    monkeypatch.setattr(limits, "CUSTOM_PRICES", 1)
    assert ok(await api.post("/v1/prices", json=body)) == price
    rejected(await api.post("/v1/prices", json=body | {"model": "n"}), 422, "idempotency_conflict")
    rejected(await api.post("/v1/prices", json=body | {"id": "q"}), 413, "too_large")


async def test_another_replica_uses_a_new_price_once_its_cache_expires(
    api, connect, database_url, monkeypatch
):
    monkeypatch.setattr(cache, "CACHE_TTL_S", 3_600)
    run = await api.running()
    async with in_process_replica(api, database_url) as other:
        assert (await charge_tokens(other, run, "ours", 5))["pricing"] == "unpriced"
        await set_price(api, "ours", 1_000_000)
        monkeypatch.setattr(cache, "CACHE_TTL_S", 0)
        assert (await charge_tokens(other, run, "ours", 5))["credits"] == 5

    monkeypatch.setattr(cache, "MAX_CACHED", 2)
    await set_price(await connect(), "ours", 7_000_000)  # displaces the first workspace's
    assert (await charge_tokens(api, run, "ours", 5))["credits"] == 5
