"""The server's settings, from `RUNTALLY_*` variables."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Self

from runtally.engine.admission.controller import MAX_REQUESTS
from runtally.engine.postgres.url import InvalidDatabaseUrl, parse_database_url
from runtally.engine.redis.url import InvalidRedisUrl, parse_redis_url
from runtally.features.workspaces.plans_file import BadPlans, read_plans
from runtally.models.plans import Plans
from runtally.server.cors import ANY_ORIGIN

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:\d+)?", re.ASCII)


class BadSettings(Exception):
    """The message names the setting, and what is wrong with it."""


@dataclass(frozen=True)
class Settings:
    database_url: str = field(repr=False)
    redis_url: str | None = field(default=None, repr=False)
    public_url: str | None = None
    plans: Plans = field(default_factory=Plans)
    pool_size: int = 8
    statement_cache: bool = True
    max_requests: int = MAX_REQUESTS
    metrics_token: str | None = field(default=None, repr=False)
    log_requests: bool = False
    # Above the 60 s for which load balancers reuse a connection, so that they close it first.
    keep_alive_timeout_s: int = 75
    cors_origins: tuple[str, ...] = ()
    webhook_networks: tuple[IPv4Network | IPv6Network, ...] = ()

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        database_url = environment.get("RUNTALLY_DATABASE_URL")
        if not database_url:
            raise BadSettings("RUNTALLY_DATABASE_URL is not set.")
        return cls(
            database_url=_database_url(database_url),
            redis_url=_redis_url(environment.get("RUNTALLY_REDIS_URL")),
            public_url=environment.get("RUNTALLY_PUBLIC_URL", "").rstrip("/") or None,
            plans=load_plans(environment.get("RUNTALLY_PLANS")),
            pool_size=_integer(environment, "RUNTALLY_POOL_SIZE", cls.pool_size),
            statement_cache=_boolean(environment, "RUNTALLY_STATEMENT_CACHE", cls.statement_cache),
            max_requests=_integer(environment, "RUNTALLY_MAX_REQUESTS", cls.max_requests),
            metrics_token=environment.get("RUNTALLY_METRICS_TOKEN", "").strip() or None,
            log_requests=_boolean(environment, "RUNTALLY_LOG_REQUESTS", cls.log_requests),
            keep_alive_timeout_s=_integer(
                environment, "RUNTALLY_KEEP_ALIVE_TIMEOUT_S", cls.keep_alive_timeout_s
            ),
            cors_origins=_origins(environment.get("RUNTALLY_CORS_ORIGINS", "")),
            webhook_networks=_networks(environment.get("RUNTALLY_WEBHOOK_NETWORKS", "")),
        )


def load_plans(path: str | None) -> Plans:
    if not path:
        return Plans()
    try:
        return read_plans(Path(path).read_bytes())
    except OSError as error:
        raise BadSettings(f"Cannot read the plans file {path}: {error.strerror}.") from None
    except BadPlans as error:
        raise BadSettings(f"The plans file {path} is invalid: {error}.") from None


def _database_url(url: str) -> str:
    try:
        parse_database_url(url)
    except InvalidDatabaseUrl as error:
        raise BadSettings(f"RUNTALLY_DATABASE_URL {error}") from None
    return url


def _redis_url(url: str | None) -> str | None:
    if not url:
        return None
    try:
        parse_redis_url(url)
    except InvalidRedisUrl as error:
        raise BadSettings(f"RUNTALLY_REDIS_URL {error}") from None
    return url


def _origins(text: str) -> tuple[str, ...]:
    """Returns each origin as a browser sends it."""
    origins = []
    for given in text.replace(",", " ").split():
        origin = given.lower().removesuffix("/")
        if origin != ANY_ORIGIN and not _ORIGIN.fullmatch(origin):
            raise BadSettings(
                f"RUNTALLY_CORS_ORIGINS has {given!r}. It takes origins such as "
                "https://app.example.com, without a path, separated by commas, or * for any."
            )
        origins.append(origin.removesuffix(":443" if origin.startswith("https:") else ":80"))
    return tuple(origins)


def _networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(map(ip_network, text.replace(",", " ").split()))
    except ValueError as error:
        raise BadSettings(
            f"RUNTALLY_WEBHOOK_NETWORKS is invalid: {error}. It takes networks such as "
            "10.2.0.0/16, separated by commas."
        ) from None


def _boolean(environment: Mapping[str, str], name: str, default: bool) -> bool:
    text = environment.get(name) or str(default)
    if text.lower() not in ("true", "on", "1", "false", "off", "0"):
        raise BadSettings(f"{name} is {text!r}, and must be true or false.")
    return text.lower() in ("true", "on", "1")


def _integer(environment: Mapping[str, str], name: str, default: int) -> int:
    text = environment.get(name) or str(default)
    if not text.isdecimal() or int(text) < 2:
        raise BadSettings(f"{name} is {text!r}, and must be a number from 2 up.")
    return int(text)
