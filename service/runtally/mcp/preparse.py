"""Parses parts of an MCP request before the SDK does.

The SDK decodes and copies the whole message on the event loop, so large arguments are taken out.
"""

import json
from typing import Any

import msgspec
from msgspec import Raw, Struct, field

from runtally.contract import limits
from runtally.contract.codec.encoded_json import EncodedJson
from runtally.contract.codec.json_text import (
    HEAVY_VALUES,
    is_too_deep,
    may_hold_unstorable,
    storable,
    storable_tree,
    without_unstorable,
)
from runtally.contract.codec.payloads import encode_payload
from runtally.contract.codec.requests import malformed, parse_json, too_deep
from runtally.contract.errors import InvalidRequest, TooLarge

_encode = msgspec.json.Encoder().encode


class _Params(Struct):
    name: str = ""


class _Call(Struct):
    params: _Params = field(default_factory=_Params)


def tool_name_in(message: bytes) -> str:
    """Returns the name of the called tool, or "" if the message is not a well-formed call."""
    try:
        return msgspec.json.decode(without_unstorable(message), type=_Call).params.name
    except (ValueError, RecursionError):
        return ""


def result_rows(given: list[Any] | str) -> list[Any]:
    """Returns the `results` argument as a list. Models often send it as a JSON string."""
    if isinstance(given, list):
        return given
    try:
        rows = storable_tree(parse_json(storable(given).encode()))
    except InvalidRequest as error:
        raise InvalidRequest(f"results must be a list, or one in JSON. {error.detail}") from None
    if not isinstance(rows, list):
        raise InvalidRequest("results must be a list. Put a single result in brackets.")
    return rows


def split_heavy_call(document: bytes) -> tuple[bytes, dict[str, Any]]:
    """Takes the arguments that accept any JSON out of a large message. Runs in a child process.

    Returns the message with `[]` in their place, and those arguments by name. Each is either
    encoded so that its tool need not decode it, or is the error to raise for it.
    """
    if is_too_deep(document, limits.JSON_DEPTH + 2):  # the limit counts from the arguments
        raise too_deep()
    try:
        message = json.loads(document.decode("utf-8-sig"))  # like the SDK, it accepts NaN
    except ValueError as error:
        raise malformed(error) from None
    dirty, detached = may_hold_unstorable(document), {}
    match message:
        case {"params": {"arguments": dict(arguments)}}:
            for name in _DETACHERS.keys() & arguments.keys():
                if (value := _DETACHERS[name](arguments[name], dirty)) is not None:
                    arguments[name], detached[name] = [], value
    if _count_values(message, HEAVY_VALUES) > HEAVY_VALUES:
        raise TooLarge(
            f"The message holds over {HEAVY_VALUES:,} values outside the arguments "
            f"{', '.join(_DETACHERS)}."
        )
    return _encode(storable_tree(message, "\0")), detached


def _detach_answer(value: Any, dirty: bool) -> EncodedJson | None:
    return encode_payload(value, dirty=dirty) if isinstance(value, list | dict) else None


def _detach_blueprint(value: Any, dirty: bool) -> str | None:
    payload = _detach_answer(value, dirty)
    return payload.stored.decode() if payload else None


def _detach_results(value: Any, dirty: bool) -> list[Raw] | InvalidRequest | None:
    if not isinstance(value, list | str) or value == "":
        return None
    try:
        rows = result_rows(value)[: limits.UPLOAD_RESULTS + 1]  # one extra, to exceed the limit
    except InvalidRequest as error:
        return InvalidRequest(error.detail)
    return [Raw(_encode(row)) for row in storable_tree(rows)]


_DETACHERS = {"answer": _detach_answer, "blueprint": _detach_blueprint, "results": _detach_results}


def _count_values(value: Any, limit: int) -> int:
    """Counts the JSON values in a tree, and stops soon after `limit`."""
    count = 1
    items = value.values() if isinstance(value, dict) else value
    for item in items if isinstance(value, list | dict) else ():
        if count > limit:
            break
        count += _count_values(item, limit - count)
    return count
