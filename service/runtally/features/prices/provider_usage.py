"""Reads a provider's own usage object, with the price table's extractors.

The object's fields choose the extractor, since many hosts serve one API and some serve several.
"""

from functools import lru_cache
from typing import Any

from genai_prices.types import ExtractPath, UsageExtractor

from runtally.features.prices.rules import Counts
from runtally.features.prices.table import find_provider

_COMMON_APIS = ("openai", "anthropic", "google", "aws")
# Real objects have about ten. It keeps large ones out of the cache.
_MAX_FIELD_CHARS = 1_000


def read_counts(usage: dict[str, Any], provider: str | None) -> Counts:
    """Returns no counts if the object is in no known format."""
    if sum(map(len, usage)) > _MAX_FIELD_CHARS:
        return {}
    fields = frozenset(name for name, value in usage.items() if value is not None)
    for extractor in _extractors(provider, fields):
        response: Any = usage
        for name in reversed(_steps(extractor.root)):
            response = {name: response}
        try:
            return vars(extractor.extract(response)[1])
        except (ValueError, TypeError, AttributeError):  # a field has an unexpected type
            continue
    return {}


@lru_cache(maxsize=1_024)
def _extractors(provider: str | None, fields: frozenset[str]) -> list[UsageExtractor]:
    """Returns those that know any of the fields, the ones that know the most first."""

    def known_fields(extractor: UsageExtractor) -> int:
        return len(fields.intersection(_steps(each.path)[0] for each in extractor.mappings))

    candidates = [
        extractor
        for name in filter(None, (provider, *_COMMON_APIS))
        if (found := find_provider(name))
        for extractor in found.extractors or ()
    ]
    return sorted(filter(known_fields, candidates), key=known_fields, reverse=True)


def _steps(path: ExtractPath) -> list[str]:
    return [path] if isinstance(path, str) else [step for step in path if isinstance(step, str)]
