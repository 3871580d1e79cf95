"""Parses and validates a Redis URL. redis-py would notice a bad parameter only on connecting.

No error here quotes the URL: in a malformed one, any part may belong to the password.
"""

import codecs
import re
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, SSLConnection
from redis.asyncio.connection import Connection, parse_url

_TRUE, _FALSE = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


class InvalidRedisUrl(ValueError):
    """The message completes a sentence that starts with the setting's name."""


def parse_redis_url(url: str) -> dict[str, Any]:
    """Returns the arguments for a connection pool."""
    try:
        options: dict[str, Any] = dict(parse_url(url))
    except ValueError:
        raise _malformed() from None
    parts = urlsplit(url)
    # An `@` after the host means that an unescaped `/`, `?` or `#` ended the password early.
    if parts.scheme != "unix" and "@" in parts.path + parts.fragment:
        raise _malformed()
    if re.search(r"(^|&)[^=]*@", parts.query):
        raise _malformed()
    _normalize_tls(options)
    options.pop("decode_responses", None)  # replies are read as bytes
    try:
        codecs.lookup(options.get("encoding", "utf-8"))
        BlockingConnectionPool(**options).make_connection()  # type: ignore[no-untyped-call]
    except Exception as error:
        name = re.search(r"keyword argument '(\w+)'", str(error))
        culprit = f"the parameter {name[1]}" if name and "@" not in parts.query else "a parameter"
        raise InvalidRedisUrl(
            f"has {culprit}, which redis-py rejects. TLS parameters need rediss://."
        ) from None
    return options


def _normalize_tls(options: dict[str, Any]) -> None:
    """Applies the `ssl` parameter of other clients' URLs. redis-py reads only the scheme."""
    if "ssl" not in options:
        return
    ssl, kind = options.pop("ssl").lower(), options.get("connection_class", Connection)
    if ssl in _TRUE and kind in (Connection, SSLConnection):
        options["connection_class"] = SSLConnection
    elif ssl not in _FALSE or kind is SSLConnection:
        raise InvalidRedisUrl("must set ssl to true or false, and not contradict its scheme.")


def _malformed() -> InvalidRedisUrl:
    return InvalidRedisUrl(
        "must be a URL such as redis://HOST:6379/0, with any password percent-encoded."
    )
