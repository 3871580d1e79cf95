"""Sends HTTP requests to the service, with retries and pagination."""

import random
from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import httpx

from runtally.client import wire
from runtally.client.connection import Connection
from runtally.client.progress_stream import OnProgress, ProgressStream
from runtally.client.transport import Transport
from runtally.client.unpriced import UnpricedWarnings
from runtally.contract.base import Page
from runtally.contract.errors import RateLimited, Unavailable

T = TypeVar("T")

CONNECT_TIMEOUT_S = 5.0
INITIAL_BACKOFF_S = 0.25
MAX_BACKOFF_S = 5.0
MAX_RETRY_AFTER_S = 60.0

TRANSIENT_ERRORS = (Unavailable, RateLimited)


def backoff_s(failures: int, retry_after_s: float | None, max_s: float = MAX_BACKOFF_S) -> float:
    """Returns `Retry-After` plus an exponential backoff, with jitter to spread out clients."""
    exponential_s = min(INITIAL_BACKOFF_S * (1 << min(failures, 16)), max_s)
    return min(retry_after_s or 0, MAX_RETRY_AFTER_S) + exponential_s * random.uniform(0.5, 1)


@dataclass(frozen=True)
class HttpSession:
    connection: Connection
    transport: Transport
    timeout_s: float
    retries: int
    unpriced: UnpricedWarnings = field(default_factory=UnpricedWarnings)

    async def call(
        self,
        method: str,
        path: str,
        reply: type[T],
        *,
        query: Mapping[str, object] | None = None,
        body: object = None,
        files: Sequence[tuple[str, bytes]] = (),
        idempotency_key: str | None = None,
        extra_timeout_s: float = 0,
        on_progress: OnProgress | None = None,
    ) -> T:
        """Sends an idempotent request. `body` is encoded as JSON unless it is bytes."""
        headers = {
            "authorization": f"Bearer {self.connection.api_key}",
            "user-agent": "runtally-python",
        }
        if idempotency_key:
            headers["idempotency-key"] = idempotency_key
        if body is not None and not isinstance(body, bytes):
            body = wire.encode(body)
            headers["content-type"] = "application/json"
        timeout = httpx.Timeout(
            self.timeout_s + extra_timeout_s, connect=min(self.timeout_s, CONNECT_TIMEOUT_S)
        )
        request = httpx.Request(
            method,
            f"{self.connection.url}{path}?{wire.query_string(query or {})}".removesuffix("?"),
            headers=headers,
            content=body,
            files=[("files", file) for file in files] or None,
            extensions={"timeout": timeout.as_dict()},
        )
        if on_progress:
            request.stream = ProgressStream(request.read(), on_progress)
        return wire.decode(await self._send_with_retries(request), reply)

    async def paginate(
        self, path: str, page_type: type[Page[T]], query: Mapping[str, object]
    ) -> AsyncGenerator[T, None]:
        """Yields the items of every page. Continues past an empty page that has a cursor."""
        while True:
            page = await self.call("GET", path, page_type, query=query)
            for item in page.items:
                yield item
            if page.next_cursor is None:
                return
            query = {**query, "cursor": page.next_cursor}

    async def _send_with_retries(self, request: httpx.Request) -> httpx.Response:
        for failures in range(self.retries):
            try:
                return await self._send(request)
            except TRANSIENT_ERRORS as error:
                if (error.retry_after_s or 0) > MAX_RETRY_AFTER_S:
                    raise
                await self.transport.sleep(backoff_s(failures, error.retry_after_s))
        return await self._send(request)

    async def _send(self, request: httpx.Request) -> httpx.Response:
        try:
            response = await self.transport.send(request)
        except httpx.RequestError as error:
            raise Unavailable(
                f"No answer from runtally at {self.connection.url} "
                f"({str(error) or type(error).__name__}). "
                "Check the URL, and that the service is running."
            ) from error
        if not response.is_success:
            raise wire.decode_error(response)
        return response


class RouteGroup:
    def __init__(self, session: HttpSession) -> None:
        self._session = session
