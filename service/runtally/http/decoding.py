"""Decodes a large JSON body without blocking the event loop or holding much memory."""

from typing import TypeVar

from runtally.contract import limits
from runtally.contract.codec.json_text import is_heavy
from runtally.contract.codec.payloads import PAYLOAD_FIELDS, encode_payload, parse_request
from runtally.contract.codec.requests import convert_request, decode_request
from runtally.engine.service import Caller

T = TypeVar("T")

# A body up to this size is decoded directly, since even its decoded form is small.
PLAIN_BYTES = 4 * limits.KIB


async def decode_large_body(caller: Caller, document: bytes, kind: type[T]) -> T:
    if is_heavy(document):
        values = await caller.offload(parse_request, document, kind, urgent=True)
        return convert_request(values, kind, dirty=False)
    body = decode_request(document, kind)
    for name in PAYLOAD_FIELDS:
        if isinstance(value := getattr(body, name, None), list | dict):
            setattr(body, name, encode_payload(value, dirty=False))
    return body
