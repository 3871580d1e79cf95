"""Decodes a request's JSON into its wire type."""

import json
import re
from functools import cache
from typing import Any, NoReturn, TypeVar

import msgspec

from runtally.contract import limits
from runtally.contract.base import CUSTOMER_PATTERN, IDENTIFIER_PATTERN, UUID_PATTERN
from runtally.contract.codec.json_text import (
    clipped,
    is_too_deep,
    may_hold_unstorable,
    storable,
    storable_tree,
)
from runtally.contract.errors import InvalidRequest

T = TypeVar("T")

_BOM = b"\xef\xbb\xbf"
_CLEARER_MESSAGES = {
    f"Expected `str` matching regex {IDENTIFIER_PATTERN!r}": (
        "An identifier cannot hold a NUL or a lone surrogate"
    ),
    f"Expected `str` matching regex {CUSTOMER_PATTERN!r}": (
        "A customer's id cannot hold a `/`, a NUL or a lone surrogate"
    ),
    f"Expected `str` matching regex {UUID_PATTERN!r}": "Expected a UUID",
    "Object contains unknown field": "Unknown field",
    "Object missing required field": "Missing field",
}
_BAD_CHOICE = re.compile(r"Invalid enum value .* - at `\$\.(\w+)")


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def decode_request(body: bytes, kind: type[T]) -> T:
    """No body means `{}`."""
    if may_hold_unstorable(body):
        return convert_request(parse_json(body), kind, dirty=True)
    return decode_as_is(_checked(body), kind)


def decode_as_is(document: bytes, kind: type[T]) -> T:
    """Decodes JSON whose depth has already been checked. NULs are not replaced."""
    try:
        request: T = _decoder(kind).decode(document)  # type: ignore[arg-type]
    except msgspec.ValidationError as error:
        raise _invalid(error, kind) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise malformed(error) from None
    return request


def parse_json(body: bytes) -> Any:
    """Parses JSON into plain values. Strings may still hold NULs and lone surrogates."""
    try:
        if may_hold_unstorable(body):  # msgspec rejects a lone surrogate
            text = _checked(body).decode()
            return json.loads(text, parse_constant=_reject_number, parse_float=_finite)
        return msgspec.json.decode(_checked(body))
    except (ValueError, msgspec.DecodeError) as error:
        raise malformed(error) from None


def convert_request(values: Any, kind: type[T], *, dirty: bool, strict: bool = True) -> T:
    """Validates plain values as `kind`.

    `dirty` values may hold NULs or lone surrogates: replaced in text, and rejected in identifiers.
    """
    try:
        if dirty:
            msgspec.convert(storable_tree(values, "\0"), kind, strict=strict)
            values = storable_tree(values)
        return msgspec.convert(values, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise _invalid(error, kind) from None


def _checked(body: bytes) -> bytes:
    if is_too_deep(body):
        raise too_deep()
    return unpadded(body)


def unpadded(body: bytes) -> bytes:
    return body.removeprefix(_BOM).strip() or b"{}"


def too_deep() -> InvalidRequest:
    return InvalidRequest(f"The JSON nests more than {limits.JSON_DEPTH} levels deep.")


def _reject_number(text: str) -> NoReturn:
    raise ValueError(f"{text} is not a number that JSON can hold")


def _finite(text: str) -> float:
    number = float(text)
    return number if number - number == 0 else _reject_number(text)


def malformed(error: Exception) -> InvalidRequest:
    return InvalidRequest(f"The body is not JSON in UTF-8: {error}.")


def _invalid(error: msgspec.ValidationError, kind: Any) -> InvalidRequest:
    detail = str(error)
    for original, clearer in _CLEARER_MESSAGES.items():
        detail = detail.replace(original, clearer)
    detail = clipped(storable(detail), 500)
    return InvalidRequest(f"{detail}.{_hint(detail, kind)}")


def _hint(detail: str, kind: Any) -> str:
    """Lists the valid options after an unknown top-level field or an invalid choice."""
    info = msgspec.inspect.type_info(kind)
    if not isinstance(info, msgspec.inspect.StructType):
        return ""
    fields = {field.encode_name: field.type for field in info.fields}
    if detail.startswith("Unknown field") and " - at " not in detail:
        return f" Known: {', '.join(fields) or 'none'}."
    if (match := _BAD_CHOICE.match(detail)) and (words := _choices(fields.get(match[1]))):
        return f" Use one of: {', '.join(words)}."
    return ""


def _choices(info: msgspec.inspect.Type | None) -> list[str]:
    match info:
        case msgspec.inspect.EnumType(cls=choice):
            return [member.value for member in choice]
        case msgspec.inspect.ListType(item_type=item):
            return _choices(item)
        case msgspec.inspect.UnionType(types=types):
            return [word for member in types for word in _choices(member)]
    return []
