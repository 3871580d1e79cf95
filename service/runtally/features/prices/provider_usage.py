"""Reads a provider's own usage object, with the price table's extractors.

The object's fields choose the extractor, since many hosts serve one API and some serve several.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any

from genai_prices.types import ExtractPath, UsageExtractor

from runtally.features.prices.rules import Counts
from runtally.features.prices.table import find_provider

_COMMON_APIS = ("openai", "anthropic", "google", "aws")
# Real objects have up to about 30 fields, with short names. These keep the cache's keys small.
_MAX_FIELDS = 200
_MAX_NAME_CHARS = 40

# The name of a field, or of one within it.
_Field = tuple[str, ...]


def read_counts(usage: dict[str, Any], provider: str | None) -> Counts:
    """Returns no counts if the object is in no known format."""
    fields = frozenset(islice(_fields(usage), _MAX_FIELDS))
    if (extractor := _best_extractor(provider, fields)) is None:
        return {}
    response: Any = usage
    for name in reversed(_names(extractor.root)):
        response = {name: response}
    try:
        return vars(extractor.extract(response)[1])
    except (ValueError, TypeError, AttributeError):  # a field has an unexpected type or value
        return {}


def _fields(usage: dict[str, Any]) -> Iterator[_Field]:
    for name, value in usage.items():
        if value is not None:
            yield (name[:_MAX_NAME_CHARS],)
        for inner in value if isinstance(value, dict) else ():
            yield name[:_MAX_NAME_CHARS], inner[:_MAX_NAME_CHARS]


@lru_cache(maxsize=256)
def _best_extractor(provider: str | None, fields: frozenset[_Field]) -> UsageExtractor | None:
    """Returns the one that reads the most fields and misses none. A tie goes to the provider's."""

    def fields_read(extractor: UsageExtractor) -> int:
        paths = [(tuple(_names(each.path)[:2]), each.required) for each in extractor.mappings]
        if any(required and path not in fields for path, required in paths):
            return 0
        return len(fields.intersection(path for path, _ in paths))

    candidates = (
        extractor
        for name in filter(None, (provider, *_COMMON_APIS))
        if (found := find_provider(name))
        for extractor in found.extractors or ()
    )
    return max(filter(fields_read, candidates), key=fields_read, default=None)


def _names(path: ExtractPath) -> list[str]:
    """Returns a path's steps, up to the first that searches a list."""
    steps = [path] if isinstance(path, str) else path
    return [str(step) for step in takewhile(lambda step: isinstance(step, str), steps)]
