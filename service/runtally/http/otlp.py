"""The replies of OTLP/HTTP, which are protobuf messages in the encoding of the request."""

from google.protobuf import json_format
from google.protobuf.message import Message
from google.rpc import code_pb2, status_pb2  # type: ignore[import-untyped]

from runtally.contract.errors import InvalidRequest, RuntallyError

PATHS = frozenset({"/v1/traces", "/v1/metrics", "/v1/logs"})
PROTOBUF = "application/x-protobuf"
_JSON = "application/json"

_CODES = {
    400: code_pb2.INVALID_ARGUMENT,
    401: code_pb2.UNAUTHENTICATED,
    403: code_pb2.PERMISSION_DENIED,
    413: code_pb2.RESOURCE_EXHAUSTED,
    415: code_pb2.INVALID_ARGUMENT,
    429: code_pb2.RESOURCE_EXHAUSTED,
    503: code_pb2.UNAVAILABLE,
}


class _UnsupportedMediaType(InvalidRequest):
    status = 415


def is_json(content_type: str | None) -> bool:
    return _media_type(content_type) == _JSON


def check_media_type(content_type: str) -> None:
    if _media_type(content_type) not in (PROTOBUF, _JSON):
        raise _UnsupportedMediaType(f"The Content-Type must be {PROTOBUF} or {_JSON}.")


def encode(message: Message, content_type: str | None) -> tuple[bytes, str]:
    """Returns a body and its media type, for a request that had this Content-Type."""
    if is_json(content_type):
        return json_format.MessageToJson(message, indent=None).encode(), _JSON
    return message.SerializeToString(), PROTOBUF


def status_of(error: RuntallyError) -> Message:
    code = _CODES.get(error.status, code_pb2.INTERNAL)
    status: Message = status_pb2.Status(code=code, message=error.detail)
    return status


def _media_type(content_type: str | None) -> str:
    return (content_type or "").partition(";")[0].strip().lower()
