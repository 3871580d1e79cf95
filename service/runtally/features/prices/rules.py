"""Stores custom prices, and computes what token counts cost at given rates."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from msgspec.structs import asdict

from runtally.contract import limits
from runtally.contract.credits import Pricing
from runtally.contract.errors import InvalidRequest, TooLarge
from runtally.contract.prices import Price, SetPrice
from runtally.engine.unit_of_work import UnitOfWork
from runtally.models.prices import CustomPrice, Tokens

MILLION = 1_000_000
# Far below any price of a token. It drops the binary noise of a price such as 0.09999999999999999.
_RESOLUTION = Decimal("1e-12")

# Amounts by the price table's names for them. An absent one is 0.
Counts = Mapping[str, int | float | Decimal]
Conditions = Mapping[str, str]
# The table's name for each count that a usage report has a field for.
COUNT_NAMES = {
    "input_tokens": "input_tokens",
    "output_tokens": "output_tokens",
    "cached_tokens": "cache_read_tokens",
    "cache_write_tokens": "cache_write_tokens",
    "reasoning_tokens": "output_reasoning_tokens",
}


class Details(NamedTuple):
    """What a provider's usage object says: its counts other than 0, and how the call was served."""

    counts: Counts = {}
    conditions: Conditions = {}


class Rates(NamedTuple):
    """Credits for one token of each kind, and for one call."""

    input: Decimal
    output: Decimal
    cached: Decimal
    cache_write: Decimal
    reasoning: Decimal
    call: Decimal = Decimal(0)

    def cost(self, tokens: Tokens, calls: int) -> Decimal:
        return (
            (tokens.input - tokens.cached - tokens.cache_write) * self.input
            + tokens.cached * self.cached
            + tokens.cache_write * self.cache_write
            + (tokens.output - tokens.reasoning) * self.output
            + tokens.reasoning * self.reasoning
            + calls * self.call
        )


def rates_of(price: CustomPrice) -> Rates:
    amounts = (
        *(price.input_per_million, price.output_per_million),
        *(price.cached_per_million, price.cache_write_per_million, price.output_per_million),
    )
    return Rates(*(Decimal(amount) / MILLION for amount in amounts))


def check_tokens(tokens: Tokens) -> None:
    if tokens.cached + tokens.cache_write > tokens.input:
        raise InvalidRequest(
            f"`input_tokens` is {tokens.input}, but must include the {tokens.cached} cached and "
            f"{tokens.cache_write} cache write tokens. Anthropic's own count leaves those out: "
            "add them, or send its usage object as `provider_usage`."
        )
    if tokens.reasoning > tokens.output:
        raise InvalidRequest(
            f"`output_tokens` is {tokens.output}, but must include the {tokens.reasoning} "
            "reasoning tokens."
        )


def checked_cost(credits: Decimal) -> Decimal:
    if credits > limits.AMOUNT:
        raise InvalidRequest(f"These tokens cost over the limit of {limits.AMOUNT} credits.")
    return credits.quantize(_RESOLUTION).normalize()


def set_price(uow: UnitOfWork, body: SetPrice) -> str:
    workspace = uow.workspace
    if workspace.custom_prices >= limits.CUSTOM_PRICES:
        raise TooLarge(f"A workspace can set at most {limits.CUSTOM_PRICES:,} prices.")
    workspace.custom_prices += 1
    cached, cache_write = body.cached_per_million, body.cache_write_per_million
    price = CustomPrice(
        position=workspace.custom_prices,
        id=body.id,
        model=body.model,
        effective_at=body.effective_at or uow.now,
        input_per_million=body.input_per_million,
        output_per_million=body.output_per_million,
        cached_per_million=body.input_per_million if cached is None else cached,
        cache_write_per_million=body.input_per_million if cache_write is None else cache_write,
    )
    uow.save(price)
    return price.identity


def price_view(price: CustomPrice) -> Price:
    fields = asdict(price)
    del fields["position"]
    return Price(pricing=Pricing.CUSTOM, **fields)
