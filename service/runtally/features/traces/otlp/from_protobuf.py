"""Decodes OTLP's binary encoding."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from google.protobuf import descriptor_pb2, message_factory
from google.protobuf.message import DecodeError
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, InstrumentationScope, KeyValue
from opentelemetry.proto.resource.v1.resource_pb2 import Resource
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from runtally.contract.errors import InvalidRequest
from runtally.features.traces.otlp.raw import (
    STATUS_ERROR,
    Attributes,
    Malformed,
    RawSpan,
    SpanEvent,
)


def _envelope_type() -> Any:
    """Each level above a span keeps its parts in fields 1 and 2. This type leaves them as bytes,
    so that spans are decoded one at a time: a bad one is lost alone, and memory stays small.
    """
    file = descriptor_pb2.FileDescriptorProto(name="runtally/envelope.proto", package="runtally")
    fields = file.message_type.add(name="Envelope").field
    for number, name in enumerate(("first", "second"), 1):
        fields.add(name=name, number=number, type="TYPE_BYTES", label="LABEL_REPEATED")
    return message_factory.GetMessages([file])["runtally.Envelope"]


_Envelope = _envelope_type()


def decode(document: bytes) -> Iterator[RawSpan | Malformed]:
    try:
        for of_resource in map(_Envelope.FromString, _Envelope.FromString(document).first):
            resource = _attributes(Resource.FromString(b"".join(of_resource.first)).attributes)
            for of_scope in map(_Envelope.FromString, of_resource.second):
                scope = InstrumentationScope.FromString(b"".join(of_scope.first)).name
                for encoded in of_scope.second:
                    yield _raw_span(resource, scope, encoded)
    except DecodeError as error:
        raise InvalidRequest(f"The body is not OTLP traces in protobuf. {error}.") from None


def _raw_span(resource: Attributes, scope: str, encoded: bytes) -> RawSpan | Malformed:
    try:
        span = Span.FromString(encoded)
    except DecodeError as error:
        return Malformed(f"A span is malformed: {error}.")
    status = span.status
    return RawSpan(
        resource=resource,
        scope=scope,
        trace_id=span.trace_id.hex(),
        id=span.span_id.hex(),
        parent_id=span.parent_span_id.hex(),
        name=span.name,
        start_ns=span.start_time_unix_nano,
        end_ns=span.end_time_unix_nano,
        flags=span.flags,
        failed=status.code == STATUS_ERROR,
        status_message=status.message,
        attributes=_attributes(span.attributes),
        events=partial(_events, span),
    )


def _events(span: Span) -> list[SpanEvent]:
    return [SpanEvent(event.name, _attributes(event.attributes)) for event in span.events]


def _attributes(pairs: Iterable[KeyValue]) -> Attributes:
    return Attributes({pair.key: pair for pair in pairs}, _value_of)


def _value_of(pair: KeyValue) -> Any:
    value = pair.value
    return value.string_value or value.int_value or _value(value)


def _value(value: AnyValue) -> Any:
    match value.WhichOneof("value"):
        case "string_value" | "int_value" | "double_value" | "bool_value" as field:
            return getattr(value, field)
        case "array_value":
            return [_value(item) for item in value.array_value.values]
        case "kvlist_value":
            return {pair.key: _value(pair.value) for pair in value.kvlist_value.values}
    return None
