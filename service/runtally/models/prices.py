"""The stored record of a custom price, and the tokens and cost of one call."""

from datetime import datetime
from decimal import Decimal
from typing import ClassVar, NamedTuple

from msgspec import Struct

from runtally.contract.credits import Pricing
from runtally.models.records import Record


class CustomPrice(Record, kw_only=True):
    """A workspace's own price for a model. It never changes. `position` counts from 1."""

    table: ClassVar[str] = "prices"

    position: int
    id: str
    model: str
    effective_at: datetime
    input_per_million: int
    output_per_million: int
    cached_per_million: int
    cache_write_per_million: int

    @property
    def identity(self) -> str:
        return str(self.position)


class Tokens(NamedTuple):
    """`input` includes `cached` and `cache_write`, and `output` includes `reasoning`."""

    input: int = 0
    output: int = 0
    cached: int = 0
    cache_write: int = 0
    reasoning: int = 0


class Cost(Struct, frozen=True):
    """What a call cost, in credits and before rounding, and where its price came from."""

    pricing: Pricing
    credits: Decimal = Decimal(0)
    price_version: str | None = None
    price_id: str | None = None
