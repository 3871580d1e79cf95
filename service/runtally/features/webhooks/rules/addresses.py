"""Decides which URLs and addresses a webhook may be sent to. No error quotes a URL."""

import re
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import quote, unquote_to_bytes

from yarl import URL

from runtally.contract.errors import InvalidRequest

Address = IPv4Address | IPv6Address
Networks = Iterable[IPv4Network | IPv6Network]

_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# Some Python releases call these global. The first is Azure's host agent.
_NOT_PUBLIC = tuple(
    map(
        ip_network, ("168.63.129.16/32", "192.0.0.0/24", "192.88.99.0/24", "2002::/16", "3fff::/20")
    )
)
_NAME = re.compile(r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?", re.ASCII)
# Resolvers read such a host as an address in another notation, such as 2130706433 or 0x7f.1.
_ENDS_IN_A_NUMBER = re.compile(r"(?:^|\.)(?:\d+|0x[0-9a-f]*)\.?$")


def is_allowed(address: Address, networks: Networks) -> bool:
    """Whether the address is public, or in one of the operator's networks."""
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped or address in _NAT64:
            return is_allowed(IPv4Address(address.packed[-4:]), networks)
        is_unicast = address in _GLOBAL_UNICAST
    else:
        is_unicast = not address.is_multicast
    is_public = is_unicast and address.is_global and not any(address in it for it in _NOT_PUBLIC)
    return is_public or any(address in network for network in networks)


def host_of(url: str) -> str | Address:
    """Returns a valid URL's host name, or its address if it has one in place of a name."""
    with suppress(ValueError):
        parsed = URL(url)
        is_valid = parsed.scheme in ("http", "https") and parsed.port
        if is_valid and (host := parsed.raw_host) and url.isprintable() and " " not in url:
            with suppress(ValueError):
                return ip_address(host)
            if _NAME.fullmatch(host) and not _ENDS_IN_A_NUMBER.search(host):
                return host
    raise InvalidRequest(
        "`url` must be an http or https URL without spaces, whose host is a name or an IP address "
        "in its usual form."
    )


def target_of(url: str) -> tuple[URL, dict[str, str]]:
    """Returns the URL to request, and the header for a valid URL's credentials, if it has any.

    aiohttp would rewrite percent-escapes, which breaks a signed URL, and send only Latin-1
    credentials.
    """
    given, headers = URL(url, encoded=True), {}
    if given.raw_user or given.raw_password:
        credentials = unquote_to_bytes(f"{given.raw_user or ''}:{given.raw_password or ''}")
        headers["authorization"] = f"Basic {b64encode(credentials).decode()}"
    path_and_query = quote(given.raw_path_qs, safe="%/?:@!$&'()*+,;=[]")
    return URL(f"{URL(url).origin()}{path_and_query}", encoded=True), headers


def not_allowed() -> InvalidRequest:
    return InvalidRequest(
        "`url` leads to an address that is not public. The service's operator can allow its "
        "network in RUNTALLY_WEBHOOK_NETWORKS."
    )
