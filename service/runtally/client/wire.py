"""Encodes requests, and decodes responses and errors."""

import json
import math
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from numbers import Integral, Real
from typing import Any, TypeVar, cast
from urllib.parse import quote, urlencode
from uuid import uuid4

import httpx
import msgspec

from runtally.client.errors import UnexpectedReply
from runtally.contract.errors import (
    InvalidRequest,
    Problem,
    RateLimited,
    RuntallyError,
    TooLarge,
    Unavailable,
)

T = TypeVar("T")

# Errors for responses that have no problem body, such as a proxy's error page.
_PROXY_ERRORS: dict[int, type[RuntallyError]] = {
    413: TooLarge,
    429: RateLimited,
    502: Unavailable,
    503: Unavailable,
    504: Unavailable,
}


def new_id() -> str:
    return str(uuid4())


def with_id(body: Mapping[str, object]) -> dict[str, object]:
    """Adds an id to the body if it has none, which makes the write safe to retry."""
    return {**body, "id": body.get("id") or new_id()}


def without_nulls(body: Mapping[str, object], *only: str) -> dict[str, object]:
    """Omits null fields, or `only` those. An older server rejects a new field even if null."""
    omitted = {name for name in only or body if body.get(name) is None}
    return {name: value for name, value in body.items() if name not in omitted}


def path_segment(name: str) -> str:
    """Percent-encodes one path segment. Dots are escaped too, so `..` is not resolved."""
    if not name:
        raise InvalidRequest("An id or a name is empty.")
    return quote(name, safe="", errors="replace").replace(".", "%2E")


def query_string(parameters: Mapping[str, object]) -> str:
    """Encodes lists with commas, mappings as repeated KEY:VALUE, and `from_` as `from`."""
    pairs: list[tuple[str, str]] = []
    for name, value in parameters.items():
        if isinstance(value, Mapping):
            pairs += [(name, f"{key}:{item}") for key, item in value.items()]
        elif isinstance(value, list | tuple | set | frozenset):
            pairs += [(name, ",".join(value))] if value else []
        elif isinstance(value, bool):
            pairs.append((name, str(value).lower()))
        elif value is not None:
            text = value.isoformat() if isinstance(value, datetime) else str(value)
            pairs.append((name.removesuffix("_"), text))
    return urlencode(pairs, errors="replace")


def encode(body: object) -> bytes:
    try:
        try:
            return msgspec.json.encode(body, enc_hook=_as_builtin)
        except UnicodeEncodeError:  # a lone surrogate, which the service will replace
            return json.dumps(msgspec.to_builtins(body, enc_hook=_as_builtin)).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidRequest(f"The request cannot be encoded as JSON: {error}") from error


def validate(body: Mapping[str, object], request: type[T]) -> T:
    """Validates a body locally, since a queued command may be rejected only much later."""
    try:
        return msgspec.convert(json.loads(encode(body)), request)
    except (ValueError, RecursionError) as error:
        raise InvalidRequest(str(error)) from error


def _as_builtin(value: Any) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Real):  # such as NumPy's scalars
        return int(value) if isinstance(value, Integral) else float(value)
    if hasattr(value, "model_dump"):  # Pydantic's models, which most model SDKs return
        return value.model_dump(mode="json")
    raise TypeError(f"it contains a {type(value).__name__}; convert that to plain data first")


def decode(response: httpx.Response, reply: type[T]) -> T:
    if reply is str:
        return cast(T, response.text)
    try:
        return msgspec.json.decode(response.content or b"null", type=reply)
    except ValueError as error:
        raise UnexpectedReply(
            f"The response from {_url_without_query(response)} is not a runtally response "
            f"({error}). Check the URL."
        ) from error


def decode_error(response: httpx.Response) -> RuntallyError:
    try:
        error = RuntallyError.from_problem(msgspec.json.decode(response.content, type=Problem))
    except ValueError:
        error = _PROXY_ERRORS.get(response.status_code, UnexpectedReply)(
            f"{_url_without_query(response)} returned {response.status_code} "
            f"{response.reason_phrase}, which is not a runtally response. "
            "Check the URL, and any proxy in between."
        )
    error.retry_after_s = parse_retry_after_s(response.headers.get("retry-after", ""))
    return error


def _url_without_query(response: httpx.Response) -> str:
    return str(response.url.copy_with(query=None))


def parse_retry_after_s(header: str) -> float | None:
    """Parses a `Retry-After` header, which is a number of seconds or a date."""
    try:
        seconds = float(header)
    except ValueError:
        try:
            date = parsedate_to_datetime(header)
        except (ValueError, OverflowError):
            return None
        seconds = (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    return max(seconds, 0) if math.isfinite(seconds) else None
