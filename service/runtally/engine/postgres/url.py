"""Parses a libpq URL. asyncpg knows only some of its parameters, and sends the rest to the server.

No error here quotes the URL: in a malformed one, any part may be a piece of the password.
"""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote

_ADDRESS = r"(?:\[[^\]]*\]|[^:@/?,\[]*)(?::\d+)?"
# As in libpq, a password may hold any character but `@` and `/`. But where hosts and a query come
# first, there is no login, and any `@` is in that query.
_URL = re.compile(
    r"postgres(?:ql)?://"
    rf"(?:(?!{_ADDRESS}(?:,{_ADDRESS})*\?\w+=)(?P<user>[^:@/?]*)(?::(?P<password>[^@/]*))?@)?"
    r"(?P<rest>(?P<hosts>[^/?#]*)(?:/(?P<dbname>[^?#]*))?(?:\?(?P<query>[^#]*))?.*)",
    re.IGNORECASE,
)
_HOST = re.compile(r"(\[[^\]]+\]|[^:@\[\]]*)(?::([^:]*))?")
ENCODING_HINT = "Percent-encode `@` and `/` in a password, as %40 and %2F"

# Parameters that asyncpg does not support, each with the values that turn it off.
_UNSUPPORTED: dict[str, tuple[str, ...]] = {
    "gssdelegation": ("0",),
    "gssencmode": ("prefer", "disable"),
    "min_protocol_version": ("3.0",),
    "oauth_client_id": (),
    "oauth_client_secret": (),
    "oauth_issuer": (),
    "oauth_scope": (),
    "replication": ("0", "false", "off", "no"),
    "require_auth": (),
    "requirepeer": (),
    "scram_client_key": (),
    "scram_server_key": (),
    "sslcertmode": ("allow",),
    "sslcrldir": (),
    "sslkeylogfile": (),
    "sslsni": ("1",),
}
_CHOICES = {
    "channel_binding": ("require", "prefer", "disable"),
    "keepalives": ("0", "1"),
    "load_balance_hosts": ("disable", "random"),
    "requiressl": ("0", "1"),
    "ssl": ("true", "false"),
    "sslmode": ("disable", "allow", "prefer", "require", "verify-ca", "verify-full"),
    # A writable server satisfies each of these, and is the only kind that is used.
    "target_session_attrs": ("read-write", "primary", "any", "prefer-standby"),
}
_NUMBERS = (
    "connect_timeout",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "tcp_user_timeout",
)
_WITHOUT_EFFECT = (
    "client_encoding",
    "fallback_application_name",
    "max_protocol_version",
    "sslcompression",
    "target_session_attrs",
)


class InvalidDatabaseUrl(ValueError):
    """Its message is written to follow the name of the setting."""


@dataclass(frozen=True)
class DatabaseUrl:
    # `host` and `port` for each server. Either may be left to asyncpg's defaults.
    hosts: list[dict[str, str]] = field(repr=False)
    # Those that asyncpg reads, and settings for the server.
    parameters: dict[str, str] = field(repr=False)
    numbers: dict[str, int]
    keepalives: bool
    shuffle_hosts: bool
    application_name: str | None
    binds_channel: bool
    # There is an `@` after the host, so what was taken for a host may be part of a password.
    ambiguous: bool


def parse_database_url(url: str) -> DatabaseUrl:
    # A secret that comes from a file often ends in a newline.
    parts = _URL.fullmatch(re.sub(r"[\t\r\n]", "", url).lstrip())
    if parts is None:
        raise InvalidDatabaseUrl("must be a URL such as postgresql://USER:PASSWORD@HOST/DATABASE.")
    try:
        parameters = dict(parse_qsl(parts["query"] or "", strict_parsing=True))
    except ValueError:
        raise InvalidDatabaseUrl(
            f"has a parameter that is not NAME=VALUE. {ENCODING_HINT}."
        ) from None
    parameters |= {key: unquote(parts[key]) for key in ("user", "password", "dbname") if parts[key]}
    _check(parameters)
    binds_channel = _replace_channel_binding(parameters)
    _normalize_tls(parameters)
    for name in (*_UNSUPPORTED, *_WITHOUT_EFFECT):
        parameters.pop(name, None)
    return DatabaseUrl(
        hosts=_take_hosts(parts["hosts"], parameters),
        numbers={name: int(parameters.pop(name)) for name in _NUMBERS if name in parameters},
        keepalives=parameters.pop("keepalives", "1") == "1",
        shuffle_hosts=parameters.pop("load_balance_hosts", None) == "random",
        application_name=parameters.pop("application_name", None),
        binds_channel=binds_channel,
        ambiguous="@" in parts["rest"],
        parameters=parameters,
    )


def variable_for(parameter: str) -> str:
    """Returns the environment variable that libpq reads if the parameter is absent."""
    return f"PG{parameter.replace('_', '').upper()}"


def unsupported_variables() -> list[str]:
    """Lists the libpq variables that are set to something that asyncpg does not support."""
    names = {variable_for(name): fine for name, fine in _UNSUPPORTED.items()}
    names |= {"PGREQUIRESSL": ("0",), "PGCHANNELBINDING": ("prefer", "disable")}
    return [name for name, fine in names.items() if os.environ.get(name, "") not in ("", *fine)]


def _check(parameters: dict[str, str]) -> None:
    for name, value in parameters.items():
        if name in _UNSUPPORTED and value not in _UNSUPPORTED[name]:
            allowed = "".join(f", or set it to {each}" for each in _UNSUPPORTED[name][:1])
            raise InvalidDatabaseUrl(
                f"sets {name}, which runtally's PostgreSQL driver cannot honour. "
                f"Remove it{allowed}. To authenticate the server, use sslmode=verify-full with "
                "sslrootcert=system or sslrootcert=FILE."
            )
        if name in _CHOICES and value.replace("_", "-") not in _CHOICES[name]:
            raise InvalidDatabaseUrl(f"must set {name} to one of: {', '.join(_CHOICES[name])}.")
        if name in _NUMBERS and not re.fullmatch(r"-?[0-9]{1,9}", value):
            raise InvalidDatabaseUrl(f"must set {name} to a whole number.")


def _replace_channel_binding(parameters: dict[str, str]) -> bool:
    """asyncpg lacks channel binding, so this authenticates the server by its certificate."""
    if parameters.pop("channel_binding", None) != "require":
        return False
    if parameters.get("sslmode") == "disable":
        raise InvalidDatabaseUrl(
            "has channel_binding=require, which needs TLS, and sslmode=disable."
        )
    if parameters.get("sslmode", "").replace("_", "-") != "verify-full":
        parameters.setdefault("sslrootcert", os.environ.get("PGSSLROOTCERT") or "system")
    parameters["sslmode"] = "verify-full"
    return True


def _normalize_tls(parameters: dict[str, str]) -> None:
    """Reduces the other ways to ask for TLS to `sslmode`."""
    required = {parameters.pop("ssl", None), parameters.pop("requiressl", None)} & {"true", "1"}
    mode = parameters.get("sslmode", os.environ.get("PGSSLMODE", "")).replace("_", "-")
    # The variable alone asks for no TLS: it is meant for every server, the embedded one included.
    default_root = os.environ.get("PGSSLROOTCERT") if mode == "verify-full" else None
    if parameters.get("sslrootcert", default_root) == "system" and mode != "disable":
        # Anyone can get a certificate from a public authority, so the name must be checked.
        if mode not in ("", "verify-full"):
            raise InvalidDatabaseUrl("has sslrootcert=system, which needs sslmode=verify-full.")
        parameters |= {"sslrootcert": "system", "sslmode": "verify-full"}
    elif required and not mode.startswith("verify"):
        parameters["sslmode"] = "require"


def _take_hosts(authority: str, parameters: dict[str, str]) -> list[dict[str, str]]:
    # A service file may list hosts and ports, which override the environment's.
    defaults = {} if "service" in parameters else os.environ
    listed = parameters.pop("host", defaults.get("PGHOST", ""))
    ports = parameters.pop("port", defaults.get("PGPORT", "")).split(",")
    if authority:
        pairs = [(unquote(host), port) for host, port in map(_split, authority.split(","))]
    else:
        pairs = [_split_listed(each) for each in listed.split(",")]
    if addresses := parameters.pop("hostaddr", None):
        if parameters.get("sslmode") in ("verify-full", "verify_full"):
            raise InvalidDatabaseUrl("cannot combine hostaddr with sslmode=verify-full. Use host.")
        found = [_split_listed(each)[0] for each in addresses.split(",")]
        pairs = list(zip(found, _spread([port for _, port in pairs], len(found)), strict=True))
    hosts = []
    for (host, port), default_port in zip(pairs, _spread(ports, len(pairs)), strict=True):
        port = port or default_port
        if port and not (port.isdecimal() and int(port) < 2**16):
            raise InvalidDatabaseUrl(f"has an invalid port. {ENCODING_HINT}.")
        hosts.append({name: value for name, value in (("host", host), ("port", port)) if value})
    return hosts


def _split(address: str) -> tuple[str, str]:
    match = _HOST.fullmatch(address)
    if match is None:
        raise InvalidDatabaseUrl(f"has an invalid host. {ENCODING_HINT}.")
    return match[1], match[2] or ""


def _split_listed(address: str) -> tuple[str, str]:
    """In a parameter, a socket's folder and an IPv6 address are written as they are."""
    if address.startswith("/"):
        return address, ""
    return _split(f"[{address}]" if address.count(":") > 1 and "[" not in address else address)


def _spread(ports: list[str], hosts: int) -> list[str]:
    if len(ports) not in (1, hosts):
        raise InvalidDatabaseUrl("must have one port, or one for each host.")
    return ports if len(ports) == hosts else ports * hosts
