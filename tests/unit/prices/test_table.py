"""The price table, against the library's own calculation."""

import random
from datetime import UTC, datetime

import pytest
from genai_prices import Usage
from genai_prices.data import providers

from runtally.features.prices.provider_usage import read_usage
from runtally.features.prices.rules import COUNT_NAMES, MILLION, Details, Tokens
from runtally.features.prices.table import TableModel, find_model

AT = datetime(2026, 6, 1, 12, tzinfo=UTC)


def test_plain_counts_cost_what_the_library_says_for_every_model():
    rng, priced = random.Random(0), 0
    for provider in providers:
        for info in provider.models:
            size = rng.choice([10, 5_000, 300_000])
            fresh, cached, written, answer, thought = (rng.randrange(size) for _ in range(5))
            tokens = Tokens(fresh + cached + written, answer + thought, cached, written, thought)
            at = rng.choice([AT, datetime(2024, 1, 1, 3, tzinfo=UTC)])
            usage = Usage(**dict(zip(COUNT_NAMES.values(), tokens, strict=True)))
            for when in {}, *(variant.when for variant in info.price_variants or ()):
                usd = info.calc_price(
                    usage, provider, genai_request_timestamp=at, price_context=when
                ).total_price
                cost = TableModel(provider, info).cost(at, tokens, 1, Details({}, when))
                assert (cost or 0) == usd * MILLION, (provider.id, info.id, when)
            priced += bool(cost)
    assert priced > 1_000


def test_a_model_that_is_not_sold_by_the_token_is_not_free():
    assert find_model("whisper-1", "openai").cost(AT, Tokens(100, 10), 1, Details()) is None


def test_summed_calls_do_not_reach_the_tier_of_one_long_prompt():
    model = find_model("gemini-2.5-pro", None)
    one = model.cost(AT, Tokens(100_000), 1, Details())
    assert model.cost(AT, Tokens(300_000), 3, Details()) == 3 * one
    audio = Details({"input_audio_tokens": 30})
    assert model.cost(AT, Tokens(300_000), 3, audio) == 3 * one
    assert model.cost(AT, Tokens(300_000), 1, Details()) == 6 * one


@pytest.mark.parametrize(
    ("model", "provider", "expected"),
    [
        ("GPT-4o-2024-08-06", None, ("openai", "gpt-4o")),
        ("gpt-4o", "a-framework", ("openai", "gpt-4o")),
        ("openai/gpt-4o", "litellm", ("openai", "gpt-4o")),
        ("text-embedding-3-small", None, ("openai", "text-embedding-3-small")),
        ("gpt-4o", "anthropic", None),
        ("our-own-model", None, None),
    ],
)
def test_a_model_is_found_by_its_provider_or_else_by_its_name(model, provider, expected):
    found = find_model(model, provider)
    assert (found and (found.provider.id, found.info.id)) == expected


CHAT = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}
CHAT |= {"prompt_tokens_details": {"cached_tokens": 60, "audio_tokens": None}}
CHAT |= {"completion_tokens_details": {"reasoning_tokens": 5}}
RESPONSES = {"input_tokens": 100, "input_tokens_details": {"cached_tokens": 60}}
RESPONSES |= {"output_tokens": 20, "output_tokens_details": {"reasoning_tokens": 5}}
ANTHROPIC = {"input_tokens": 10, "cache_read_input_tokens": 60, "output_tokens": 20}
ANTHROPIC |= {"cache_creation_input_tokens": 30, "server_tool_use": None}
GOOGLE = {"promptTokenCount": 100, "cachedContentTokenCount": 60}
GOOGLE |= {"candidatesTokenCount": 15, "thoughtsTokenCount": 5}
BEDROCK = {"inputTokens": 10, "cacheReadInputTokens": 60, "cacheWriteInputTokens": 30}
BEDROCK |= {"outputTokens": 20}
GOOGLE_SDK = {"prompt_token_count": 100, "cached_content_token_count": 60}
GOOGLE_SDK |= {"candidates_token_count": 15, "thoughts_token_count": 5}
LITELLM = CHAT | {"cache_read_input_tokens": 60, "cache_creation_input_tokens": 30}
LANGCHAIN = {"input_tokens": 100, "input_token_details": {"cache_read": 60, "cache_creation": 30}}
LANGCHAIN |= {"output_tokens": 20, "output_token_details": {"reasoning": 5}, "total_tokens": 120}


@pytest.mark.parametrize("provider", [None, "openai", "anthropic", "google", "groq", "unknown"])
@pytest.mark.parametrize(
    ("usage", "expected"),
    [
        (CHAT, Tokens(100, 20, 60, 0, 5)),
        (RESPONSES, Tokens(100, 20, 60, 0, 5)),
        (ANTHROPIC, Tokens(100, 20, 60, 30)),
        (GOOGLE, Tokens(100, 20, 60, 0, 5)),
        (BEDROCK, Tokens(100, 20, 60, 30)),
        (GOOGLE_SDK, Tokens(100, 20, 60, 0, 5)),
        (LITELLM, Tokens(100, 20, 60, 30, 5)),
        (LANGCHAIN, Tokens(100, 20, 60, 30, 5)),
        (CHAT | {"completion_tokens": 15}, Tokens(100, 20, 60, 0, 5)),  # reasoning is left out
        ({"prompt_tokens": 100, "completion_tokens": 2, "total_tokens": 120}, Tokens(100, 20)),
        ({"prompt_tokens": 12, "total_tokens": 12}, Tokens(12)),
    ],
)
def test_a_usage_object_is_read_by_its_shape_whatever_the_provider(usage, expected, provider):
    counts = read_usage(usage, provider).counts
    assert Tokens(*(counts.get(name, 0) for name in COUNT_NAMES.values())) == expected


def test_a_providers_own_format_never_loses_what_a_common_one_would_read():
    for provider in providers:
        for usage in CHAT, RESPONSES, ANTHROPIC:
            counts = read_usage(usage, provider.id).counts
            read = counts["input_tokens"], counts["cache_read_tokens"], counts["output_tokens"]
            assert read == (100, 60, 20), (provider.id, usage)


@pytest.mark.parametrize(
    "usage",
    [
        {},
        {"total": 5},
        {"usage": CHAT},
        {"input_tokens": "many"},
        {"prompt_tokens": -1},
        {"prompt_tokens": 100, "completion_tokens": "20"},
        {"prompt_tokens": 100, "completion_tokens": -20},
    ],
)
def test_an_unreadable_usage_object_gives_no_counts(usage):
    assert read_usage(usage, None) is None
