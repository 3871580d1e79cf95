"""Prices of models, in credits per million tokens."""

from datetime import datetime

from runtally.contract.base import Amount, Identifier, Reply, Request, in_utc
from runtally.contract.credits import Pricing


class SetPrice(Request, kw_only=True):
    """The two cache prices default to `input_per_million`, and `effective_at` to now."""

    id: Identifier
    model: Identifier
    input_per_million: Amount
    output_per_million: Amount
    cached_per_million: Amount | None = None
    cache_write_per_million: Amount | None = None
    effective_at: datetime | None = None

    def __post_init__(self) -> None:
        self.effective_at = in_utc(self.effective_at)


class PriceQuery(Request, kw_only=True):
    """`at` defaults to now. `input_tokens` matters for a model whose long prompts cost more."""

    model: Identifier
    provider: Identifier | None = None
    at: datetime | None = None
    input_tokens: Amount = 0

    def __post_init__(self) -> None:
        self.at = in_utc(self.at)


class Price(Reply, kw_only=True):
    """The price of a model. One that is `unpriced` has no amounts.

    A `custom` price has an `id` and an `effective_at`. A `table` price has the table's `version`,
    and the `provider` and `model` that the table matched.
    """

    model: str
    pricing: Pricing
    input_per_million: int | float | None = None
    output_per_million: int | float | None = None
    cached_per_million: int | float | None = None
    cache_write_per_million: int | float | None = None
    id: str | None = None
    effective_at: datetime | None = None
    provider: str | None = None
    version: str | None = None
