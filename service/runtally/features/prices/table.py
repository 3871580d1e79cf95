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

from runtally.features.prices.rules import COUNT_NAMES, MILLION, Counts, Rates, Tokens

VERSION = __version__

# `Rates` covers these counts. A five-minute cache write is the ordinary kind.
_PLAIN_COUNTS = frozenset((*COUNT_NAMES.values(), "cache_write_5m_tokens"))
# The library does not infer these providers from names such as text-embedding-3-small.
_MAKERS_OF_UNMARKED_MODELS = ("openai", "cohere")
_FREE = Decimal(0)


class TableModel(NamedTuple):
    provider: Provider
    info: ModelInfo

    def rates(self, at: datetime, input_tokens: float) -> Rates | None:
        """Returns the rates for a prompt of this length, or None if tokens have no price."""
        prices: dict[str, Decimal] = {
            name: _in_tier(price, input_tokens) if isinstance(price, TieredPrices) else price
            for name, price in vars(self.info.get_prices(at)).items()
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

    def cost(
        self, at: datetime, tokens: Tokens, calls: int, details: Counts, tier: str | None
    ) -> Decimal | None:
        """Returns a cost in credits, or None if the table cannot price this usage.

        Plain token counts are multiplied here, as the library's calculation takes longer than the
        rest of a request. A test compares the two for every model.
        """
        rates = self.rates(at, tokens.input / max(calls, 1))
        if tier is None and _PLAIN_COUNTS.issuperset(details):
            return rates and rates.cost(tokens, calls)
        counts = {**details, **dict(zip(COUNT_NAMES.values(), tokens, strict=True))}
        try:
            usd = self.info.calc_price(
                Usage(**counts),
                self.provider,
                genai_request_timestamp=at,
                price_context={"service_tier": tier} if tier else None,
            ).total_price
        except ValueError:  # the counts overlap in a way that does not settle the price
            return None
        return usd * MILLION if usd or rates else None


@lru_cache(maxsize=4_096)
def find_model(model: str, provider: str | None) -> TableModel | None:
    """Without a provider that the table knows, the model's name implies one."""
    if provider is not None and provider.lower() != "litellm" and not find_provider(provider):
        provider = None
    # A new snapshot each time, since its caches keep every name for ever.
    snapshot = DataSnapshot(providers, from_auto_update=False)
    for candidate in (provider,) if provider else (None, *_MAKERS_OF_UNMARKED_MODELS):
        with suppress(LookupError):
            return TableModel(*snapshot.find_provider_model(model, None, candidate, None))
    return None


def find_provider(name: str) -> Provider | None:
    return find_provider_by_id(providers, name)


def _in_tier(price: TieredPrices, input_tokens: float) -> Decimal:
    reached = (tier.price for tier in reversed(price.tiers) if input_tokens > tier.start)
    return next(reached, price.base)
