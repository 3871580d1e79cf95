"""Builds and sends OTLP traces, and reads what they became."""

import json
from datetime import UTC, datetime, timedelta
from secrets import token_hex
from uuid import UUID

from google.protobuf.json_format import MessageToDict
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status

from tests.support.api import ok

PROTOBUF = {"Content-Type": "application/x-protobuf"}
JSON = {"Content-Type": "application/json"}
START = datetime.now(UTC).replace(microsecond=0) - timedelta(hours=1)
REMOTE_PARENT = 0x300
# What `Trace.model` costs: 1,000 tokens in at 0.25 credits, and 100 out at 2.
CALL_CREDITS = 450


def at(seconds):
    """The time of a span's start or end, as the API gives it."""
    return (START + timedelta(seconds=seconds)).isoformat().replace("+00:00", "Z")


def pairs(attributes):
    fields = {str: "string_value", int: "int_value", float: "double_value", bool: "bool_value"}
    return [
        KeyValue(key=key, value=AnyValue(**{fields[type(value)]: value}))
        for key, value in attributes.items()
        if value is not None
    ]


class Trace:
    """Makes the spans of one trace. Times are in seconds, and a span's id is its label."""

    def __init__(self):
        self.id = token_hex(16)
        self.run = {"id": str(UUID(self.id))}

    def span(self, label, parent, start, end, attributes=None, *, error=None, flags=0, name=None):
        return Span(
            trace_id=bytes.fromhex(self.id),
            span_id=span_id(label),
            parent_span_id=span_id(parent) if parent else b"",
            name=name or label,
            start_time_unix_nano=_nanoseconds(start),
            end_time_unix_nano=_nanoseconds(end),
            flags=flags,
            status=Status(code=2, message=error) if error is not None else None,
            attributes=pairs(attributes or {}),
        )

    def model(self, label, parent, start, end, attributes=None, *, id=None, **options):
        tokens = options.pop("tokens", None if "error" in options else (1_000, 100)) or (None, None)
        defaults = {
            "gen_ai.operation.name": "chat",
            "gen_ai.request.model": "gpt-5-mini",
            "gen_ai.response.id": id,
            "gen_ai.usage.input_tokens": tokens[0],
            "gen_ai.usage.output_tokens": tokens[1],
        }
        return self.span(label, parent, start, end, defaults | (attributes or {}), **options)

    def tool(self, label, parent, start, end, attributes=None, **options):
        defaults = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": label}
        return self.span(label, parent, start, end, defaults | (attributes or {}), **options)

    def agent(self, label, parent, start, end, attributes=None, **options):
        defaults = {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": label}
        return self.span(label, parent, start, end, defaults | (attributes or {}), **options)


def span_id(label):
    assert len(label) <= 8
    return label.encode().rjust(8, b"\0")


def _nanoseconds(seconds):
    return int(START.timestamp()) * 10**9 + round(seconds * 10**9)


def request_of(*spans, resource=None, scope="framework"):
    attributes = pairs({"service.name": "shop"} | (resource or {}))
    scope_spans = [{"scope": {"name": scope}, "spans": spans}]
    return ExportTraceServiceRequest(
        resource_spans=[{"resource": {"attributes": attributes}, "scope_spans": scope_spans}]
    )


def as_json(request):
    """OTLP's JSON has ids in hex, where protobuf's has base64."""
    document = MessageToDict(request, use_integers_for_enums=True)
    for of_resource, original in zip(
        document["resourceSpans"], request.resource_spans, strict=True
    ):
        for of_scope, scope in zip(of_resource["scopeSpans"], original.scope_spans, strict=True):
            for values, span in zip(of_scope["spans"], scope.spans, strict=True):
                values["traceId"], values["spanId"] = span.trace_id.hex(), span.span_id.hex()
                values["parentSpanId"] = span.parent_span_id.hex()
    return document


async def post(api, request):
    """Takes a message, or the values of its JSON."""
    if isinstance(request, dict):
        return await api.post("/v1/traces", content=json.dumps(request), headers=JSON)
    return await api.post("/v1/traces", content=request.SerializeToString(), headers=PROTOBUF)


async def export(api, *spans, **options):
    """Sends spans, and returns the reply's `partial_success`."""
    response = await post(api, request_of(*spans, **options))
    assert response.status_code == 200, response.content
    return ExportTraceServiceResponse.FromString(response.content).partial_success


async def send(api, *spans, **options):
    """Sends spans that must be stored without a warning."""
    partial = await export(api, *spans, **options)
    assert (partial.rejected_spans, partial.error_message) == (0, "")


async def charges(api):
    """Returns the workspace's charges, in the order that the calls started."""
    entries = await api.paginate("/v1/ledger", kind="charge")
    return sorted(entries, key=lambda entry: datetime.fromisoformat(entry["occurred_at"]))


async def steps_of(api, run):
    steps = await api.paginate(f"/v1/runs/{run['id']}/steps")
    return [(step["kind"], step["name"], step["status"]) for step in steps]


async def keep_content(api, keep=True):
    ok(await api.patch("/v1/workspace", json={"store_trace_content": keep}))
