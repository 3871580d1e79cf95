"""Decodes a query string into its wire type."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar
from urllib.parse import unquote_plus

from msgspec import inspect

from runtally.contract.codec.json_text import clipped, storable
from runtally.contract.codec.requests import convert_request, parse_json
from runtally.contract.errors import InvalidRequest

T = TypeVar("T")

# Converts a parameter's name and raw values to what its field accepts.
Converter = Callable[[str, list[str]], Any]

_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_UNESCAPED_PLUS = re.compile(r"(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$")


def decode_query(query_string: bytes, kind: type[T]) -> T:
    converters = _converters(kind)  # type: ignore[arg-type]
    given: dict[str, list[str]] = {}
    for pair in filter(None, query_string.decode(errors="surrogateescape").split("&")):
        name, _, value = pair.partition("=")
        given.setdefault(unquote_plus(name), []).append(
            unquote_plus(value, errors="surrogateescape")
        )
    if unknown := given.keys() - converters.keys():
        raise InvalidRequest(
            f"Unknown query parameter `{clipped(storable(min(unknown)), 100)}`. "
            f"Known: {', '.join(converters) or 'none'}."
        )
    values = {name: converters[name](name, each) for name, each in given.items()}
    dirty = b"%" in query_string or not query_string.isascii()
    return convert_request(values, kind, dirty=dirty, strict=False)


@cache
def _converters(kind: Any) -> dict[str, Converter]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.encode_name: _converter(field.type) for field in info.fields}


def _converter(info: inspect.Type) -> Converter:
    match info:
        case inspect.UnionType(types=[first, *_]) | inspect.Metadata(type=first):
            return _converter(first)
        case inspect.ListType():
            return _by_commas
        case inspect.VarTupleType():
            return lambda _, values: values
        case inspect.DictType():
            return _pairs
        case inspect.DateTimeType():
            return _time
    return _single


def _single(name: str, values: list[str]) -> str:
    if len(values) > 1:
        raise InvalidRequest(f"The query parameter `{name}` is given more than once.")
    return values[0]


def _by_commas(_: str, values: list[str]) -> list[str]:
    return [word.strip() for value in values for word in value.split(",")]


def _pairs(name: str, values: list[str]) -> Any:
    if len(values) == 1 and values[0].startswith("{"):
        return parse_json(storable(values[0]).encode())
    if not all(":" in value for value in values):
        raise InvalidRequest(f"`{name}` takes KEY:VALUE, once for each pair.")
    return dict(value.split(":", 1) for value in values)


def _time(name: str, values: list[str]) -> str:
    """Reads a date as its midnight, and restores a UTC offset's `+` that was decoded as a space."""
    value = _single(name, values)
    return f"{value}T00:00:00" if _DATE.fullmatch(value) else _UNESCAPED_PLUS.sub(r"\1+\2", value)
