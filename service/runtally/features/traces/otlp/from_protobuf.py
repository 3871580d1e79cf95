"""Decodes OTLP's binary encoding."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from runtally.contract.errors import InvalidRequest
from runtally.features.traces.otlp.raw import STATUS_ERROR, Attributes, Event, RawSpan


def decode(document: bytes) -> Iterator[RawSpan]:
    try:
        request = ExportTraceServiceRequest.FromString(document)
    except DecodeError as error:
        raise InvalidRequest(f"The body is not OTLP traces in protobuf. {error}.") from None
    for of_resource in request.resource_spans:
        resource = _attributes(of_resource.resource.attributes)
        for of_scope in of_resource.scope_spans:
            scope = of_scope.scope.name
            for span in of_scope.spans:
                status = span.status
                yield RawSpan(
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


def _events(span: Span) -> list[Event]:
    return [Event(event.name, _attributes(event.attributes)) for event in span.events]


def _attributes(pairs: Iterable[KeyValue]) -> Attributes:
    return Attributes({pair.key: pair for pair in pairs}, lambda pair: _value(pair.value))


def _value(value: AnyValue) -> Any:
    match value.WhichOneof("value"):
        case "string_value" | "int_value" | "double_value" | "bool_value" as field:
            return getattr(value, field)
        case "array_value":
            return [_value(item) for item in value.array_value.values]
        case "kvlist_value":
            return {pair.key: _value(pair.value) for pair in value.kvlist_value.values}
    return None
