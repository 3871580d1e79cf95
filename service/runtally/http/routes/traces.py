"""OpenTelemetry"""

from collections.abc import Callable

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceResponse
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import (
    ExportMetricsServiceResponse,
)
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

from runtally.contract.limits import OTLP_BYTES
from runtally.contract.workspaces import Scope
from runtally.engine.service import Caller
from runtally.features.traces.service import receive_traces
from runtally.http import otlp
from runtally.http.body_schemas import OTLP_MESSAGE
from runtally.http.context import RawBody, Response
from runtally.http.routing import Function, Route, route


def _otlp_route(signal: str) -> Callable[[Function], Route]:
    return route(
        f"export_{signal}",
        "POST",
        f"/v1/{signal}",
        Scope.WRITE,
        limit_bytes=OTLP_BYTES,
        reads=OTLP_MESSAGE,
        writes=OTLP_MESSAGE,
    )


@_otlp_route("traces")
async def export_traces(caller: Caller, body: RawBody) -> Response:
    """Take in OTLP/HTTP traces. A trace with a model, tool or agent span becomes a run."""
    otlp.check_media_type(body.content_type)
    result = await receive_traces(
        caller, body.data, is_gzipped=body.gzipped, is_json=otlp.is_json(body.content_type)
    )
    reply = ExportTraceServiceResponse()
    if result.message:
        reply.partial_success.rejected_spans = result.rejected
        reply.partial_success.error_message = result.message
    return Response(*otlp.encode(reply, body.content_type))


@_otlp_route("metrics")
async def export_metrics(body: RawBody) -> Response:
    """Accept and discard OTLP/HTTP metrics, so that an SDK can send every signal here."""
    otlp.check_media_type(body.content_type)
    return Response(*otlp.encode(ExportMetricsServiceResponse(), body.content_type))


@_otlp_route("logs")
async def export_logs(body: RawBody) -> Response:
    """Accept and discard OTLP/HTTP logs, so that an SDK can send every signal here."""
    otlp.check_media_type(body.content_type)
    return Response(*otlp.encode(ExportLogsServiceResponse(), body.content_type))
