"""Opens connections to whichever of a URL's hosts is writable."""

import os
import random
import socket
import ssl
from typing import Any
from urllib.parse import urlencode

import asyncpg

from runtally.engine.postgres.outages import Cause, ConnectError, cause_of
from runtally.engine.postgres.statements import source
from runtally.engine.postgres.url import ENCODING_HINT, parse_database_url, variable_for

APPLICATION_NAME = "runtally"
CONNECT_TIMEOUT_S = 10

# As in libpq, an option that the system lacks has no effect.
_TCP_OPTIONS = {
    "keepalives_idle": getattr(socket, "TCP_KEEPIDLE", getattr(socket, "TCP_KEEPALIVE", None)),
    "keepalives_interval": getattr(socket, "TCP_KEEPINTVL", None),
    "keepalives_count": getattr(socket, "TCP_KEEPCNT", None),
    "tcp_user_timeout": getattr(socket, "TCP_USER_TIMEOUT", None),
}
# If hosts fail in different ways, these causes are the least informative, the last most of all.
_VAGUE_CAUSES = (Cause.READ_ONLY, Cause.TIMEOUT, Cause.UNREACHABLE)


class Connector:
    """Tries each host in turn. asyncpg has one timeout for all, which a silent host uses up."""

    def __init__(self, url: str, **options: Any) -> None:
        """`options` go to `asyncpg.connect`."""
        self._url = parse_database_url(url)
        self._hosts = list(self._url.hosts)
        if self._url.shuffle_hosts:
            random.shuffle(self._hosts)
        timeout_s = self._url.numbers.get("connect_timeout", 0)
        # The watchdog recognizes our backends by the prefix before the dash.
        name = " - ".join(filter(None, (APPLICATION_NAME, self._url.application_name)))
        self._options = {
            "timeout": timeout_s if timeout_s > 0 else CONNECT_TIMEOUT_S,
            "server_settings": {"application_name": name, "TimeZone": "UTC"},
            **options,
        }

    async def connect(self) -> Any:
        """Raises ConnectError."""
        failures: list[tuple[Cause, str]] = []
        for host in tuple(self._hosts):
            try:
                connection = await self._connect_to(host)
            except Exception as error:
                failures.append(self._describe(host, error))
            else:
                # Tried first from now on, so that a dead host delays only one connection.
                self._hosts.remove(host)
                self._hosts.insert(0, host)
                return connection
        cause = min((cause for cause, _ in failures), key=_vagueness)
        raise ConnectError(cause, "; ".join(text for _, text in failures))

    async def _connect_to(self, host: dict[str, str]) -> Any:
        parameters = self._url.parameters | host
        if "host" not in host:  # a service file may list several
            parameters["target_session_attrs"] = "read-write"
        if parameters.get("sslrootcert") == "system" and "ssl" not in self._options:
            self._options["ssl"] = _system_tls_context(parameters)
        connection = await asyncpg.connect(
            f"postgresql://?{urlencode(parameters)}", **self._options
        )
        try:
            self._set_tcp_options(connection._transport.get_extra_info("socket"))
            # Query it, because PgBouncer replays what a server reported before it was promoted.
            if await connection.fetchval(source("is_read_only"), timeout=self._options["timeout"]):
                raise ConnectError(Cause.READ_ONLY, "the server is read-only")
        except BaseException:
            connection.terminate()
            raise
        return connection

    def _set_tcp_options(self, sock: socket.socket) -> None:
        if sock.family == socket.AF_UNIX:
            return
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, int(self._url.keepalives))
        for name, option in _TCP_OPTIONS.items():
            if option is not None and self._url.numbers.get(name, 0) > 0:
                sock.setsockopt(socket.IPPROTO_TCP, option, self._url.numbers[name])

    def _describe(self, host: dict[str, str], error: Exception) -> tuple[Cause, str]:
        rejected = isinstance(error, asyncpg.PostgresError)
        cause = cause_of(error) or (Cause.LOGIN_REJECTED if rejected else Cause.UNREACHABLE)
        if self._url.ambiguous:
            return cause, f"{cause} ({type(error).__name__}). {ENCODING_HINT}"
        address = ":".join(host.values()) or "the default host"
        text = f"{address}: {str(error) or 'no answer'}"
        if self._url.binds_channel and isinstance(error, ssl.SSLCertVerificationError):
            text += (
                ". In place of channel_binding=require, runtally verifies the certificate. "
                "Give its authority as sslrootcert=FILE, or set channel_binding=prefer"
            )
        return cause, text


def _vagueness(cause: Cause) -> int:
    return _VAGUE_CAUSES.index(cause) if cause in _VAGUE_CAUSES else -1


def _system_tls_context(parameters: dict[str, str]) -> ssl.SSLContext:
    """Builds a context with every TLS parameter, as asyncpg ignores them when given one."""

    def given(name: str) -> str | None:
        return parameters.get(name) or os.environ.get(variable_for(name))

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_default_certs()
    context.set_alpn_protocols(["postgresql"])
    if certificate := given("sslcert"):
        context.load_cert_chain(certificate, given("sslkey"), parameters.get("sslpassword", ""))
    if revoked := given("sslcrl"):
        context.load_verify_locations(revoked)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if version := given("ssl_min_protocol_version"):
        context.minimum_version = ssl.TLSVersion[version.replace(".", "_")]
    if version := given("ssl_max_protocol_version"):
        context.maximum_version = ssl.TLSVersion[version.replace(".", "_")]
    return context
