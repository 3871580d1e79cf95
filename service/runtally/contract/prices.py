"""Prices of models, in credits per million tokens."""

from datetime import datetime

from runtally.contract.base import Amount, Identifier, Reply, Request, in_utc
from runtally.contract.credits import Pricing


class SetPrice(Request, kw_only=True):
    id: Identifier
    """Your id for the price, which makes the request safe to retry. It is a charge's `price_id`."""
    model: Identifier
    """The model's name, in any letter case and at any provider."""
    input_per_million: Amount
    """The price of a million input tokens, in credits: $2.50 is 2500000."""
    output_per_million: Amount
    """The price of a million output tokens, in credits."""
    cached_per_million: Amount | None = None
    """The price of a million tokens read from a cache, in credits. By default the input price."""
    cache_write_per_million: Amount | None = None
    """The price of a million tokens written to a cache, in credits. By default the input price."""
    effective_at: datetime | None = None
    """The earliest `occurred_at` that it applies to. By default now."""

    def __post_init__(self) -> None:
        self.effective_at = in_utc(self.effective_at)


class PriceQuery(Request, kw_only=True):
    model: Identifier
    """The model's name."""
    provider: Identifier | None = None
    """Who serves the model. By default its name implies that."""
    at: datetime | None = None
    """The time of the call. By default now."""
    input_tokens: Amount = 0
    """The prompt's size in tokens, for a model whose long prompts cost more."""

    def __post_init__(self) -> None:
        self.at = in_utc(self.at)


class Price(Reply, kw_only=True):
    """The price of a model. One that is `unpriced` has no amounts."""

    model: str
    """The model's name. For a `table` price, the name that the table matched."""
    pricing: Pricing
    """`custom` is the workspace's own price, and `table` a list price. Otherwise `unpriced`."""
    input_per_million: int | float | None = None
    """The price of a million input tokens, in credits."""
    output_per_million: int | float | None = None
    """The price of a million output tokens, in credits."""
    cached_per_million: int | float | None = None
    """The price of a million tokens read from a cache, in credits."""
    cache_write_per_million: int | float | None = None
    """The price of a million tokens written to a cache, in credits."""
    id: str | None = None
    """The `id` of a `custom` price."""
    effective_at: datetime | None = None
    """The earliest `occurred_at` that a `custom` price applies to."""
    provider: str | None = None
    """The provider that the table matched."""
    version: str | None = None
    """The version of the price table. A `custom` price has none."""
