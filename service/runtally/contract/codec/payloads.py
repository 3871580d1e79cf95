"""Payloads: inputs, outputs and answers. Each is any JSON value, kept as text.

Decoded JSON can take 40 times its size, and every pass over it blocks the event loop.
"""

from typing import Any, TypeVar

import msgspec

from runtally.contract.codec.encoded_json import EncodedJson
from runtally.contract.codec.json_text import may_hold_unstorable, storable_tree
from runtally.contract.codec.requests import convert_request, parse_json

T = TypeVar("T")

PAYLOAD_FIELDS = ("input", "output", "answer")

_encode = msgspec.json.Encoder().encode
_encode_sorted = msgspec.json.Encoder(order="sorted").encode


def encode_payload(value: Any, *, dirty: bool) -> EncodedJson:
    value = storable_tree(value) if dirty else value
    return EncodedJson(_encode(value), _encode_sorted(value))


def stored_json(value: Any) -> bytes:
    return value.stored if isinstance(value, EncodedJson) else _encode(value)


def parse_payload(document: bytes) -> EncodedJson:
    return encode_payload(parse_json(document), dirty=may_hold_unstorable(document))


def encode_payloads(body: Any, *, dirty: bool) -> None:
    """Replaces list and object payloads by their text, in a parsed but unvalidated body."""
    steps = body.get("steps") if isinstance(body, dict) else None
    for fields in steps if isinstance(steps, list) else [body]:
        for name in PAYLOAD_FIELDS if isinstance(fields, dict) else ():
            if isinstance(fields.get(name), list | dict):
                fields[name] = encode_payload(fields[name], dirty=dirty)


def parse_request(document: bytes, kind: type[T]) -> Any:
    """Returns validated plain values that convert to `kind`, with their payloads encoded.

    It does not return the struct: digests recognise defaults by identity, which pickling loses.
    """
    values, dirty = parse_json(document), may_hold_unstorable(document)
    encode_payloads(values, dirty=dirty)
    convert_request(values, kind, dirty=dirty)
    return storable_tree(values) if dirty else values
