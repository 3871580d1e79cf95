"""Sends webhooks' requests, to allowed addresses only. Nothing here logs or raises with a URL."""

import asyncio
import errno
import socket
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from ipaddress import ip_address

import aiohttp

from runtally.client.wire import parse_retry_after_s
from runtally.contract import limits
from runtally.contract.version import VERSION
from runtally.engine.admission.fair_semaphore import FairSemaphore
from runtally.engine.service import Service
from runtally.features.webhooks.rules.addresses import host_of, is_allowed, not_allowed, target_of
from runtally.features.webhooks.rules.attempts import EndpointReply
from runtally.features.webhooks.rules.messages import signed_headers

TIMEOUT_S = 10
RESOLVE_TIMEOUT_S = 3
# A reply's body is read only so that its connection can be used again.
REPLY_BYTES = 64 * limits.KIB
REPLY_BODY_TIMEOUT_S = 1
# Below the 5 s after which many servers close an idle connection.
KEEP_ALIVE_S = 4
MAX_REQUESTS = 1_000

UNRESOLVED = "The URL's host does not resolve now. Its address is checked at each delivery."


class Sender:
    """One process's connections to endpoints. It uses no proxy, and keeps no cookies."""

    def __init__(self, service: Service) -> None:
        self._networks = service.webhook_networks
        self._slots = FairSemaphore(
            "connections to webhooks", MAX_REQUESTS, max_waiting=2 * limits.WEBHOOKS
        )

    async def check_url(self, url: str) -> list[str]:
        """Rejects a URL that is malformed or leads to a private address. Returns any warning."""
        if isinstance(host := host_of(url), str):
            try:
                async with asyncio.timeout(RESOLVE_TIMEOUT_S):
                    found = await self._resolver.resolve(host, family=socket.AF_UNSPEC)
            except OSError:
                return [UNRESOLVED]
            addresses = [ip_address(each["host"]) for each in found]
        else:
            addresses = [host]
        if not any(is_allowed(address, self._networks) for address in addresses):
            raise not_allowed()
        return []

    async def send(
        self, workspace_id: str, url: str, secrets: Iterable[str], id_: str, body: bytes
    ) -> EndpointReply:
        await self._slots.acquire(workspace_id)
        started = time.monotonic()
        try:
            headers = signed_headers(secrets, id_, int(time.time()), body)
            status, retry_after_s = await self._post(url, headers, body)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            return EndpointReply(time.monotonic() - started, error=_describe(error))
        finally:
            self._slots.release(workspace_id)
        return EndpointReply(time.monotonic() - started, status, retry_after_s=retry_after_s)

    async def close(self) -> None:
        if "_session" in vars(self):
            await self._session.close()
        if "_resolver" in vars(self):
            await self._resolver.close()

    @cached_property
    def _resolver(self) -> aiohttp.AsyncResolver:
        """The system's resolver would take a thread, and one slow name could hold them all."""
        return aiohttp.AsyncResolver()

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        connector = aiohttp.TCPConnector(
            limit=0,
            keepalive_timeout=KEEP_ALIVE_S,
            resolver=self._resolver,
            socket_factory=self._open_socket,
        )
        return aiohttp.ClientSession(
            connector=connector,
            headers={"content-type": "application/json", "user-agent": f"runtally/{VERSION}"},
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
        )

    def _open_socket(self, info: aiohttp.AddrInfoType) -> socket.socket:
        """Checks the very address that is about to be connected to, whatever DNS said earlier."""
        family, kind, protocol, _, (address, *_) = info
        if not is_allowed(ip_address(address), self._networks):
            raise OSError(errno.EACCES, "The address is not allowed")
        return socket.socket(family, kind, protocol)

    async def _post(
        self, url: str, headers: dict[str, str], body: bytes
    ) -> tuple[int, float | None]:
        target, credentials = target_of(url)
        async with asyncio.timeout(TIMEOUT_S):
            reply = await self._session.post(
                target, data=body, headers=headers | credentials, allow_redirects=False
            )
        async with reply:
            with suppress(aiohttp.ClientError, OSError, asyncio.IncompleteReadError):
                async with asyncio.timeout(REPLY_BODY_TIMEOUT_S):
                    await reply.content.readexactly(REPLY_BYTES)
            return reply.status, parse_retry_after_s(reply.headers.get("retry-after", ""))


def _describe(error: Exception) -> str:
    """A library's own message may hold the URL."""
    match error:
        case aiohttp.ClientSSLError():
            return "The TLS handshake failed, or the certificate is not trusted."
        case aiohttp.ClientConnectorDNSError():
            return "The host does not resolve."
        case aiohttp.ClientConnectorError(errno=errno.EACCES):
            return "The host's address is not public, and not in RUNTALLY_WEBHOOK_NETWORKS."
        case aiohttp.ClientConnectorError():
            return "The connection could not be made."
        case TimeoutError():
            return f"There was no reply within {TIMEOUT_S} s."
    return "The connection was closed, or the reply was not HTTP."
