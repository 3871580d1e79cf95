"""The price table of the genai-prices library, which is bundled with it and needs no network.

Its prices are in USD per million tokens, which is the same as credits per token.
"""

from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from genai_prices import Usage, __version__
from genai_prices.data import providers
from genai_prices.data_snapshot import DataSnapshot, find_provider_by_id
from genai_prices.types import ModelInfo, Provider, TieredPrices

from runtally.features.prices.rules import COUNT_NAMES, MILLION, Conditions, Details, Rates
from runtally.models.prices import Tokens

VERSION = __version__
# What some prices depend on, such as `service_tier` and `speed`.
CONDITIONS = frozenset(
    name
    for provider in providers
    for model in provider.models
    for variant in model.price_variants or ()
    for name in variant.when
)

# `Rates` covers these counts. A five-minute cache write is the ordinary kind.
_PLAIN_COUNTS = frozenset((*COUNT_NAMES.values(), "cache_write_5m_tokens"))
# The library does not infer these providers from names such as text-embedding-3-small.
_MAKERS_OF_UNMARKED_MODELS = ("openai", "cohere")
_FREE = Decimal(0)


class TableModel(NamedTuple):
    """A model that `is_resold` has its maker's ordinary prices, and none for batches or tiers."""

    provider: Provider
    info: ModelInfo
    is_resold: bool = False

    def rates(self, at: datetime, input_tokens: float, conditions: Conditions) -> Rates | None:
        """Returns the rates for a prompt of this length, or None if tokens have no price."""
        listed = self.info.get_prices(at, None if self.is_resold else conditions)
        prices: dict[str, Decimal] = {
            name: _in_tier(price, input_tokens) if isinstance(price, TieredPrices) else price
            for name, price in vars(listed).items()
            if price is not None
        }
        if prices and prices.keys().isdisjoint(("input_mtok", "requests_kcount")):
            return None  # it is sold by the page or the second
        input_, output = prices.get("input_mtok", _FREE), prices.get("output_mtok", _FREE)
        return Rates(
            input=input_,
            output=output,
            cached=prices.get("cache_read_mtok", input_),
            cache_write=prices.get("cache_write_mtok", input_),
            reasoning=prices.get("output_reasoning_mtok", output),
            call=prices.get("requests_kcount", _FREE) * 1_000,
        )

    def cost(self, at: datetime, tokens: Tokens, calls: int, details: Details) -> Decimal | None:
        """Returns a cost in credits, or None if the table cannot price this usage.

        Plain token counts are multiplied here, as the library's calculation takes longer than the
        rest of a request. A test compares the two for every model.
        """
        share = max(calls, 1)
        rates = self.rates(at, tokens.input / share, details.conditions)
        if _PLAIN_COUNTS.issuperset(details.counts):
            return rates and rates.cost(tokens, calls)
        counts = {**details.counts, **dict(zip(COUNT_NAMES.values(), tokens, strict=True))}
        # The library prices one call. Rounding down keeps each part within its whole.
        average = {name: Decimal(int(n * MILLION) // share) / MILLION for name, n in counts.items()}
        try:
            usd = self.info.calc_price(
                Usage(**average),
                self.provider,
                genai_request_timestamp=at,
                price_context=details.conditions,
            ).total_price
        except ValueError:  # the counts overlap in a way that does not settle the price
            return None
        return usd * share * MILLION if usd or rates else None


@lru_cache(maxsize=4_096)
def find_model(model: str, provider: str | None) -> TableModel | None:
    """Without a provider that the table knows, the model's name implies one."""
    if provider is not None and provider.lower() != "litellm" and not find_provider(provider):
        provider = None
    # A new snapshot each time, since its caches keep every name for ever.
    snapshot = DataSnapshot(providers, from_auto_update=False)
    for candidate in (provider,) if provider else (None, *_MAKERS_OF_UNMARKED_MODELS):
        with suppress(LookupError):
            host, info = snapshot.find_provider_model(model, None, candidate, None)
            return TableModel(host, info, all(info is not own for own in host.models))
    return None


def find_provider(name: str) -> Provider | None:
    return find_provider_by_id(providers, name)


def _in_tier(price: TieredPrices, input_tokens: float) -> Decimal:
    reached = (tier.price for tier in reversed(price.tiers) if input_tokens > tier.start)
    return next(reached, price.base)
