"""Reserves the listening address before anything else starts."""

import errno
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

_LOOPBACK_FOR_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class AddressError(Exception):
    """The server cannot listen on this host and port."""


@dataclass(frozen=True)
class Address:
    ip: str
    port: int

    @property
    def local_ip(self) -> str:
        """The address that a client on this machine connects to."""
        return _LOOPBACK_FOR_WILDCARD.get(self.ip, self.ip)

    @property
    def local_url(self) -> str:
        host = f"[{self.local_ip}]" if ":" in self.ip else self.local_ip
        return f"http://{host}:{self.port}"


@contextmanager
def reserved_address(host: str, port: int) -> Iterator[Address]:
    """Checks that the address is free, and reserves it. Port 0 picks a free port.

    Worker processes bind with SO_REUSEPORT, so without this check a second server would start
    with no error and take some of the first one's connections.
    """
    with ExitStack() as stack:
        try:
            address = _probe(host, port)
            if sys.platform == "linux":
                # This abstract socket blocks a server that starts before our own is listening.
                reservation = stack.enter_context(socket.socket(socket.AF_UNIX))
                reservation.bind(f"\0runtally {address.ip} {address.port}")
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                message = f"Port {port} on {host} is in use. Stop what uses it, or pass --port."
            else:
                message = f"Cannot listen on {host}, port {port}: {error}. Check --host and --port."
            raise AddressError(message) from error
        yield address


def _probe(host: str, port: int) -> Address:
    # IPv4 sorts first, so `localhost` means 127.0.0.1 everywhere.
    family, kind, _, _, socket_address = min(
        socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    )
    with socket.socket(family, kind) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind(socket_address)
        return Address(*probe.getsockname()[:2])
