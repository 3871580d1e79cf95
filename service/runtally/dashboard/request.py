"""The dashboard's request class: its URLs, its session cookie, and its query and form fields."""

import hmac
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar
from urllib.parse import quote, urlsplit

from litestar import Request
from litestar._parsers import parse_query_string, parse_url_encoded_form_data
from litestar.datastructures import State
from litestar.enums import RequestEncodingType

from runtally.contract import limits
from runtally.contract.codec.requests import convert_request
from runtally.contract.errors import InvalidRequest
from runtally.contract.workspaces import Scope, Workspace
from runtally.engine.admission.request import ADMISSION_KEY
from runtally.engine.admission.request_body import receive_body
from runtally.engine.service import Caller, Service
from runtally.features.workspaces.auth import authenticate

T = TypeVar("T")

DASHBOARD_PATH = "/dashboard"
SESSION_COOKIE = "runtally_key"
MAX_FIELDS = 100


@dataclass(frozen=True)
class Viewer:
    """The signed-in user of a page. `now` is the database's time."""

    caller: Caller
    workspace: Workspace
    now: datetime


class DashboardRequest(Request[Any, Any, State]):
    """A request from a browser.

    `state` holds the `viewer` once a guard has checked the session, and the `form` once it is read.
    """

    @property
    def service(self) -> Service:
        service: Service = self.app.state.service
        return service

    @property
    def root(self) -> str:
        """The dashboard's path as the browser sees it: a proxy may serve it under a prefix."""
        return urlsplit(self.service.public_url or "").path + DASHBOARD_PATH

    @property
    def page_url(self) -> str:
        """This page's path and query, as the browser sees them."""
        path = self.root + quote(self.scope["path"].removeprefix(DASHBOARD_PATH))
        query = self.scope["query_string"].decode(errors="replace")
        return f"{path}?{query}" if query else path

    @property
    def is_https(self) -> bool:
        forwarded = self.headers.get("x-forwarded-proto", "").partition(",")[0].strip()
        public = urlsplit(self.service.public_url or "").scheme
        return "https" in (self.scope["scheme"], forwarded.lower(), public)

    @property
    def is_same_origin(self) -> bool:
        if site := self.headers.get("sec-fetch-site"):
            return site in ("same-origin", "none")
        # Over plain HTTP, browsers send only the Origin header.
        public_host = urlsplit(self.service.public_url or "").netloc
        hosts = (self.headers.get("host"), self.headers.get("x-forwarded-host"), public_host)
        origin = self.headers.get("origin")
        return origin is None or origin.partition("://")[2] in filter(None, hosts)

    @property
    def api_key(self) -> str | None:
        return self.cookies.get(SESSION_COOKIE)

    @property
    def csrf_token(self) -> str:
        """Derived from the API key, so any replica can check it without storing anything."""
        return hmac.new((self.api_key or "").encode(), b"dashboard form", "sha256").hexdigest()

    async def authenticate(self, api_key: str | None) -> Caller:
        host = self.headers.get("host", "localhost")
        scheme = "https" if self.is_https else "http"
        admission = self.scope[ADMISSION_KEY]  # type: ignore[literal-required]
        caller = await authenticate(self.service, api_key, f"{scheme}://{host}", admission)
        caller.require(Scope.READ)  # no page keeps to one customer's data
        return caller

    @property
    def content_type(self) -> tuple[str, dict[str, str]]:
        """Treats every body as URL-encoded, so the multipart parser never spools one to disk."""
        return RequestEncodingType.URL_ENCODED, {}

    async def stream(self) -> AsyncGenerator[bytes, None]:
        """Receives the body under the same size limit, deadline and memory budget as the API's."""
        content_length = self.content_length or 0
        yield await receive_body(self.scope, self.receive, content_length, limits.BODY_BYTES)

    def query_items(self) -> list[tuple[str, str]]:
        """Returns the query parameters exactly as given, which a test's name must be."""
        _check_field_count(self.scope["query_string"])
        items = list(self.query_params.multi_items())
        parse_query_string.cache_clear()  # see `form_fields`
        return items

    def query_fields(self) -> dict[str, str]:
        """Returns each query parameter's last value, stripped, and without the blank ones."""
        return {name: value.strip() for name, value in self.query_items() if value.strip()}

    async def form_fields(self) -> dict[str, str]:
        """Returns the posted fields, without the empty ones."""
        if "form" not in self.state:
            _check_field_count(await self.body())
            self.state.form = {
                name: value.replace("\r\n", "\n")  # browsers send every line ending as CRLF
                for name, value in (await self.form()).multi_items()
                if value
            }
            # Litestar caches the last 1,024 forms of any size, which would let anonymous clients
            # hold gigabytes outside the memory budget.
            parse_url_encoded_form_data.cache_clear()
        fields: dict[str, str] = self.state.form
        return fields


def validate(request_type: type[T], /, **values: Any) -> T:
    """Converts form or query text to a request type, with the API's own validation."""
    given = {name: value for name, value in values.items() if value is not None}
    return convert_request(given, request_type, dirty=True, strict=False)


def _check_field_count(encoded: bytes) -> None:
    if encoded.count(b"&") >= MAX_FIELDS:
        raise InvalidRequest(f"A request can hold at most {MAX_FIELDS} fields.")
