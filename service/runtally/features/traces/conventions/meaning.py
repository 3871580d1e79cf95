"""What a convention says about a span, and the reading of token counts that all of them share."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from runtally.contract import limits
from runtally.features.traces.otlp.raw import Attributes, RawSpan
from runtally.models.prices import Tokens
from runtally.models.spans import ModelCall, SpanKind

# The bound leaves room for a charge's tokens to be the sum of five counts.
MAX_COUNT = limits.AMOUNT // 10
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]

# Reads a span's input and output.
Content = Callable[[RawSpan], tuple[Any, Any]]
# Reads its counts. Raises ValueError if one is not a count.
Counts = Callable[[Attributes], Tokens | None]


class TokenKeys(NamedTuple):
    """For each count, the attributes that may hold it."""

    input: tuple[str, ...]
    output: tuple[str, ...]
    cached: tuple[str, ...]
    cache_write: tuple[str, ...]
    reasoning: tuple[str, ...]
    total: tuple[str, ...]

    def read(self, attributes: Attributes) -> Tokens | None:
        *counts, total = [_count(attributes, names) for names in self]
        input_, output, cached, cache_write, reasoning = counts
        # Some instrumentations pass on a provider's own counts, which leave out the parts.
        cache = cached + cache_write
        surplus = total - input_ - output
        if reasoning > output or (surplus == reasoning and surplus != cache):
            output += reasoning
        if cache > input_ or total - input_ - output == cache:
            input_ += cache
        return Tokens(input_, output, cached, cache_write, reasoning) if input_ or output else None


class Meaning(NamedTuple):
    """A model span has a `call`, whose tokens are to be read with `counts`."""

    kind: SpanKind
    content: Content
    name: str | None = None
    call: ModelCall | None = None
    counts: Counts | None = None


def keys(prefix: str, *names: str) -> tuple[str, ...]:
    return tuple(prefix + name for name in names)


def _count(attributes: Attributes, names: tuple[str, ...]) -> int:
    value = attributes.get(*names) or 0
    if type(value) is int and 0 <= value <= MAX_COUNT:
        return value
    if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 20:
        value = int(value)
    if type(value) in (int, float) and 0 <= value <= MAX_COUNT and value == int(value):
        return int(value)
    name = next(name for name in names if attributes.get(name))
    raise ValueError(f"`{name}` is not a count of tokens")
