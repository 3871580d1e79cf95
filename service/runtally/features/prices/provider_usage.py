"""Reads a provider's own usage object, with the price table's extractors.

The object's fields choose the extractor, since many hosts serve one API and some serve several.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any

from genai_prices.types import ExtractPath, UsageExtractor

from runtally.features.prices.rules import Details
from runtally.features.prices.table import CONDITIONS, find_provider

_COMMON_APIS = ("openai", "anthropic", "google", "aws")
# Where LangChain and LiteLLM put counts that no extractor reads. Their totals include them.
_FRAMEWORK_COUNTS = (
    ("cache_read_tokens", ("input_token_details", "cache_read")),
    ("cache_write_tokens", ("input_token_details", "cache_creation")),
    ("output_reasoning_tokens", ("output_token_details", "reasoning")),
    ("cache_write_tokens", ("cache_creation_input_tokens",)),
)
# Real objects have up to about 30 fields, with short names. These keep the cache's keys small.
_MAX_FIELDS = 200
_MAX_NAME_CHARS = 40

# The name of a field, or of one within it.
_Field = tuple[str, ...]


def read_usage(usage: dict[str, Any], provider: str | None) -> Details | None:
    """Returns None if the object is in no known format."""
    if "prompt_token_count" in usage:  # Gemini's, as its Python SDK spells it
        usage = _in_camel_case(usage)
    fields = frozenset(islice(_fields(usage), _MAX_FIELDS))
    if (extractor := _best_extractor(provider, fields)) is None:
        return None
    response: Any = usage
    for name in reversed(_names(extractor.root)):
        response = {name: response}
    try:
        counts = vars(extractor.extract(response)[1])
    except (ValueError, TypeError, AttributeError):  # a field has an unexpected type or value
        return None
    counts = {name: count for name, count in counts.items() if count}
    _add_frameworks_counts(counts, usage)
    if "completion_tokens" in usage:
        _add_hidden_reasoning(counts, usage.get("total_tokens"))
    return Details(counts, _conditions(usage))


def _add_frameworks_counts(counts: dict[str, Any], usage: dict[str, Any]) -> None:
    for name, path in _FRAMEWORK_COUNTS:
        value: Any = usage
        for step in path:
            value = value.get(step) if isinstance(value, dict) else None
        if isinstance(value, int) and value > 0:
            counts.setdefault(name, value)


def _add_hidden_reasoning(counts: dict[str, Any], total: object) -> None:
    """Some hosts of OpenAI's API leave reasoning out of the output, and count it in the total."""
    output, reasoning = counts.get("output_tokens", 0), counts.get("output_reasoning_tokens", 0)
    if isinstance(total, int):
        output = max(output, total - counts.get("input_tokens", 0))
    if output or reasoning:
        counts["output_tokens"] = output + reasoning if reasoning > output else output


def _conditions(usage: dict[str, Any]) -> dict[str, str]:
    conditions = {name: usage[name] for name in CONDITIONS if isinstance(usage.get(name), str)}
    if conditions.get("service_tier") == "batch":  # Anthropic's way to say so
        conditions["processing"] = "batch"
    return conditions


def _in_camel_case(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            re.sub(r"_([a-z])", lambda match: match[1].upper(), name): _in_camel_case(item)
            for name, item in value.items()
        }
    return list(map(_in_camel_case, value)) if isinstance(value, list) else value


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
