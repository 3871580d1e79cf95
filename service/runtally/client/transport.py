"""The async and blocking transports, through which the client does all of its I/O and waiting.

The rest of the client is written once, as coroutines. With `BlockingTransport` they never
suspend, so `run_blocking` can run them without an event loop.
"""

import asyncio
import ssl
import threading
import time
from collections.abc import AsyncGenerator, Coroutine, Iterator
from concurrent import futures
from ipaddress import ip_address
from typing import Any, Protocol, TypeVar

import httpx

from runtally.client.forks import reset_after_fork

T = TypeVar("T")

# A forked child never uses or frees its parent's pools: a connection's finalizer would remove
# the socket from the event loop's kernel poller, which both processes share.
_inherited_pools: list[object] = []


class Transport(Protocol):
    async def send(self, request: httpx.Request) -> httpx.Response: ...

    async def sleep(self, seconds: float) -> None: ...

    async def wait(self, future: futures.Future[None], timeout_s: float) -> None:
        """Waits until another thread resolves the future, or the timeout expires."""

    async def close(self) -> None: ...


class AsyncTransport:
    """Keeps one pool per event loop, since a connection works only on the loop that opened it."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._lock = threading.Lock()
        self._pools: dict[asyncio.AbstractEventLoop, httpx.AsyncClient] = {}
        # Created eagerly, so that the constructor raises for bad proxy or certificate settings.
        self._initial_pool: httpx.AsyncClient | None = httpx.AsyncClient(**_http_options(url))
        reset_after_fork(self)

    def after_fork(self) -> None:
        _inherited_pools.append(self._pools)
        self._lock, self._pools, self._initial_pool = threading.Lock(), {}, None

    def _pool(self) -> httpx.AsyncClient:
        loop = asyncio.get_running_loop()
        with self._lock:
            if loop not in self._pools:
                self._pools = {
                    key: pool for key, pool in self._pools.items() if not key.is_closed()
                }
                self._pools[loop] = self._initial_pool or httpx.AsyncClient(
                    **_http_options(self._url)
                )
                self._initial_pool = None
            return self._pools[loop]

    async def send(self, request: httpx.Request) -> httpx.Response:
        return await self._pool().send(request)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def wait(self, future: futures.Future[None], timeout_s: float) -> None:
        waiter = asyncio.wrap_future(future)
        try:
            await asyncio.wait([waiter], timeout=timeout_s)
        finally:
            waiter.cancel()

    async def close(self) -> None:
        if self._pools or self._initial_pool:
            await self._pool().aclose()


class BlockingTransport:
    def __init__(self, url: str) -> None:
        self._url = url
        self._lock = threading.Lock()
        self._http: httpx.Client | None = httpx.Client(**_http_options(url))
        reset_after_fork(self)

    def after_fork(self) -> None:
        _inherited_pools.append(self._http)
        self._lock, self._http = threading.Lock(), None

    def _pool(self) -> httpx.Client:
        with self._lock:
            self._http = self._http or httpx.Client(**_http_options(self._url))
            return self._http

    async def send(self, request: httpx.Request) -> httpx.Response:
        return self._pool().send(request)

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    async def wait(self, future: futures.Future[None], timeout_s: float) -> None:
        futures.wait([future], timeout_s)

    async def close(self) -> None:
        if self._http:
            self._http.close()


def run_blocking(coroutine: Coroutine[Any, Any, T]) -> T:
    """Runs a coroutine without an event loop. It must wait only through `BlockingTransport`."""
    try:
        coroutine.send(None)
    except StopIteration as returned:
        value: T = returned.value
        return value
    coroutine.close()
    raise RuntimeError("A blocking call tried to wait on an event loop")


def iter_blocking(items: AsyncGenerator[T, None]) -> Iterator[T]:
    """Iterates over an async generator, running each step with `run_blocking`."""
    try:
        while True:
            yield run_blocking(items.asend(None))
    except StopAsyncIteration:
        return
    finally:
        run_blocking(items.aclose())


def _http_options(url: str) -> dict[str, Any]:
    address = httpx.URL(url)
    options: dict[str, Any] = {
        # Never send a local server's key through a proxy set in the environment.
        "trust_env": not _is_local_host(address.host),
        # Long polls hold a connection each; a cap would make other calls queue behind them.
        "limits": httpx.Limits(max_connections=None, max_keepalive_connections=20),
    }
    if address.scheme == "http":
        # Loading the trusted certificates is most of a client's start-up time. This context
        # trusts none, and no redirect is followed that could need one.
        options["verify"] = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return options


def _is_local_host(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
