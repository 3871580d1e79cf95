"""Decodes OTLP's JSON encoding.

The protobuf library cannot: it takes ids for base64, and rejects every span for a fault in one.
"""

import json
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from runtally.contract.codec.json_text import is_too_deep
from runtally.contract.errors import InvalidRequest
from runtally.features.traces.otlp.raw import (
    STATUS_ERROR,
    Attributes,
    Malformed,
    RawSpan,
    SpanEvent,
)

# Each level of a nested attribute takes four of JSON.
MAX_DEPTH = 256

_Nanoseconds = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class _Message(Struct, rename="camel"):
    """As in all of protobuf's JSON, any field may be missing or null."""


class _Values(_Message):
    values: "list[_Value] | None" = None


class _Pairs(_Message):
    values: "list[_Pair] | None" = None


class _Value(_Message):
    string_value: str | None = None
    int_value: int | float | None = None
    double_value: float | None = None
    bool_value: bool | None = None
    array_value: _Values | None = None
    kvlist_value: _Pairs | None = None


class _Pair(_Message):
    key: str = ""
    value: _Value | None = None


class _Named(_Message):
    """A resource, a scope or an event."""

    name: str | None = None
    attributes: list[_Pair] | None = None


class _Status(_Message):
    code: int | str | None = None
    message: str | None = None


class _Span(_Named):
    trace_id: str | None = None
    span_id: str | None = None
    parent_span_id: str | None = None
    start_time_unix_nano: _Nanoseconds | None = None
    end_time_unix_nano: _Nanoseconds | None = None
    flags: int | None = None
    status: _Status | None = None
    events: list[_Named] | None = None


class _ScopeSpans(_Message):
    scope: _Named | None = None
    spans: list[Any] | None = None


class _ResourceSpans(_Message):
    resource: _Named | None = None
    scope_spans: list[_ScopeSpans] | None = None


class _Request(_Message):
    resource_spans: list[_ResourceSpans] | None = None


def decode(document: bytes) -> Iterator[RawSpan | Malformed]:
    if is_too_deep(document, MAX_DEPTH):
        raise InvalidRequest(f"The body's JSON nests more than {MAX_DEPTH} levels deep.")
    try:
        # msgspec would reject the lone surrogate that JavaScript leaves when it cuts a prompt.
        request = msgspec.convert(json.loads(document), _Request, strict=False)
    except (ValueError, msgspec.ValidationError) as error:
        raise InvalidRequest(f"The body is not OTLP traces in JSON. {error}.") from None
    for of_resource in request.resource_spans or ():
        resource = _attributes(of_resource.resource or _Named())
        for of_scope in of_resource.scope_spans or ():
            scope = (of_scope.scope and of_scope.scope.name) or ""
            for values in of_scope.spans or ():
                try:
                    yield _raw_span(resource, scope, msgspec.convert(values, _Span, strict=False))
                except (ValueError, msgspec.ValidationError) as error:
                    yield Malformed(f"A span is malformed: {error}.")


def _raw_span(resource: Attributes, scope: str, span: _Span) -> RawSpan:
    status = span.status or _Status()
    return RawSpan(
        resource=resource,
        scope=scope,
        trace_id=(span.trace_id or "").lower(),
        id=(span.span_id or "").lower(),
        parent_id=(span.parent_span_id or "").lower(),
        name=span.name or "",
        start_ns=span.start_time_unix_nano or 0,
        end_ns=span.end_time_unix_nano or 0,
        flags=span.flags or 0,
        failed=str(status.code) in (str(STATUS_ERROR), "STATUS_CODE_ERROR"),
        status_message=status.message or "",
        attributes=_attributes(span),
        events=partial(_events, span),
    )


def _events(span: _Span) -> list[SpanEvent]:
    return [SpanEvent(event.name or "", _attributes(event)) for event in span.events or ()]


def _attributes(owner: _Named) -> Attributes:
    return Attributes({pair.key: pair.value for pair in owner.attributes or ()}, _value)


def _value(value: _Value | None) -> Any:
    if value is None:
        return None
    if value.array_value is not None:
        return [_value(item) for item in value.array_value.values or ()]
    if value.kvlist_value is not None:
        return {pair.key: _value(pair.value) for pair in value.kvlist_value.values or ()}
    scalars = value.string_value, value.int_value, value.double_value, value.bool_value
    return next((scalar for scalar in scalars if scalar is not None), None)
