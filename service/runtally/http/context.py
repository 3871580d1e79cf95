"""One API request and its response, directly on ASGI.

Litestar routes the request, but does not parse it. The API's rules on unknown names, letter case,
NUL, gzip and nesting depth need their own parser, and running both is slower.
"""

import asyncio
import math
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Coroutine, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec

from runtally.contract import limits
from runtally.contract.codec.gzipped import gunzip
from runtally.contract.errors import InvalidRequest, RuntallyError, TooLarge
from runtally.engine.admission.request import ADMISSION_KEY, Admission, ClientDisconnected
from runtally.engine.admission.request_body import SMALL_BODY_BYTES, receive_body
from runtally.engine.metrics import WAITED_KEY
from runtally.engine.offload import Offloader
from runtally.http import otlp

T = TypeVar("T")

JSON = "application/json"
EVENT_STREAM = "text/event-stream"
PROBLEM = "application/problem+json"

# The ASGI scope key under which a request's error is passed to the request log.
PROBLEM_KEY = "runtally.problem"

# An event stream is closed if its client stops reading for this long, to free its slot.
SEND_TIMEOUT_S = 30

encode = msgspec.json.Encoder().encode


@dataclass(slots=True)
class Response:
    """An encoded response. A `body` that is an iterator is streamed."""

    body: bytes | AsyncIterator[bytes]
    media_type: str | None
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class RawBody:
    """An undecoded request body, for a service that parses it in a child process."""

    data: bytes
    content_type: str
    gzipped: bool


class RequestContext:
    __slots__ = ("headers", "receive", "scope", "send")

    def __init__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope = scope
        self.receive = receive
        self.send = send
        self.headers: dict[bytes, bytes] = dict(scope["headers"])

    def header(self, name: bytes) -> str | None:
        value = self.headers.get(name)
        return None if value is None else value.decode("latin-1")

    @property
    def api_key(self) -> str | None:
        return bearer_token(self.headers.get(b"authorization", b""))

    @property
    def admission(self) -> Admission:
        admission: Admission = self.scope[ADMISSION_KEY]
        return admission

    @property
    def base_url(self) -> str:
        return f"{self.scope['scheme']}://{self.header(b'host') or 'localhost'}"

    @property
    def idempotency_key(self) -> str | None:
        key = self.header(b"idempotency-key")
        if key is not None and not 0 < len(key) <= limits.IDENTIFIER_CHARS:
            raise InvalidRequest(
                f"An Idempotency-Key is 1 to {limits.IDENTIFIER_CHARS} characters."
            )
        return key

    async def raw_body(self, limit_bytes: int) -> RawBody:
        gzipped = self._is_gzipped()
        return RawBody(
            await self._receive(limit_bytes), self.header(b"content-type") or "", gzipped
        )

    async def body(self, limit_bytes: int) -> bytes:
        gzipped = self._is_gzipped()
        data = await self._receive(limit_bytes)
        if not gzipped:
            return data
        try:
            inflated = gunzip(data, limits.BODY_BYTES)
        except TooLarge:
            if limit_bytes <= limits.BODY_BYTES:
                raise
            offloader: Offloader = self.scope["litestar_app"].state.service.offloader
            is_batch = limit_bytes <= limits.BATCH_BYTES
            inflated = await offloader.run(
                self.admission, gunzip, data, limit_bytes, urgent=is_batch
            )
        if len(inflated) > SMALL_BODY_BYTES:
            self.admission.grow_body(len(inflated))
        return inflated

    def error_response(self, error: RuntallyError) -> Response:
        self.scope[PROBLEM_KEY] = (error.code, error.detail)
        response = problem_response(error)
        if self.scope["path"] in otlp.PATHS:
            status, content_type = otlp.status_of(error), self.header(b"content-type")
            response.body, response.media_type = otlp.encode(status, content_type)
        return response

    async def reply(self, response: Response) -> None:
        headers = [(name.encode(), value.encode()) for name, value in response.headers.items()]
        if response.media_type is not None:
            headers.append((b"content-type", response.media_type.encode()))
        await self.send(
            {"type": "http.response.start", "status": response.status, "headers": headers}
        )
        if isinstance(response.body, bytes):
            await self.send({"type": "http.response.body", "body": response.body})
            return
        # Only an event stream can be resumed. Any other body would look complete if cut short.
        timeout_s = SEND_TIMEOUT_S if response.media_type == EVENT_STREAM else None
        try:
            with suppress(ClientDisconnected):
                await self.while_connected(self._stream(response.body, timeout_s))
        finally:
            if isinstance(response.body, AsyncGenerator):
                await response.body.aclose()

    async def while_connected(self, work: Coroutine[Any, Any, T]) -> T:
        """Awaits long-running work, and cancels it if the client disconnects."""
        self.scope[WAITED_KEY] = True
        working = asyncio.create_task(work)
        disconnected = self.admission.disconnected(self.receive)
        try:
            await asyncio.wait((working, disconnected), return_when=asyncio.FIRST_COMPLETED)
        finally:
            if working.cancel():
                await asyncio.wait((working,))
        if working.cancelled():
            raise ClientDisconnected("The connection closed before the reply was ready.")
        return working.result()

    def _is_gzipped(self) -> bool:
        encoding = (self.header(b"content-encoding") or "identity").lower()
        if encoding not in ("identity", "gzip", "x-gzip"):
            raise InvalidRequest(f"Content-Encoding {encoding!r} is not supported. Use gzip.")
        return encoding != "identity"

    def _receive(self, limit_bytes: int) -> Awaitable[bytes]:
        announced = int(self.headers.get(b"content-length", 0))
        return receive_body(self.scope, self.receive, announced, limit_bytes)

    async def _stream(self, pieces: AsyncIterator[bytes], timeout_s: float | None) -> None:
        async for piece in pieces:
            try:
                async with asyncio.timeout(timeout_s):
                    await self.send(
                        {"type": "http.response.body", "body": piece, "more_body": True}
                    )
            except TimeoutError:
                raise ClientDisconnected("The client has stopped reading.") from None
        await self.send({"type": "http.response.body", "body": b""})


def bearer_token(authorization: bytes) -> str | None:
    scheme, _, key = authorization.decode("latin-1").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def problem_response(error: RuntallyError) -> Response:
    headers = {}
    if error.status in (429, 503):
        headers["retry-after"] = str(math.ceil(error.retry_after_s or 1))
    elif error.status == 401:
        headers["www-authenticate"] = "Bearer"
    return Response(encode(error.problem), PROBLEM, error.status, headers)
