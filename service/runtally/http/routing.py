"""Declares routes as typed functions, from which the handlers and OpenAPI document are built."""

import inspect
import logging
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, get_type_hints
from urllib.parse import unquote

from litestar import HttpMethod
from litestar.handlers import HTTPRouteHandler
from litestar.status_codes import HTTP_200_OK
from litestar.types import ASGIApp, Receive, Scope, Send

from runtally.contract import limits
from runtally.contract.base import Request
from runtally.contract.codec.requests import decode_request
from runtally.contract.errors import RuntallyError
from runtally.contract.workspaces import Scope as KeyScope
from runtally.engine.commands import Outcome
from runtally.engine.service import Service
from runtally.features.workspaces.auth import authenticate
from runtally.http.context import JSON, RawBody, RequestContext, Response, encode
from runtally.http.decoding import PLAIN_BYTES, decode_large_body
from runtally.http.dispatch import DIRECT_KEY
from runtally.http.queries import decode_query

Function = Callable[..., Awaitable[Any]]

PATH_PARAMETER = re.compile(r"\{(\w+)(?::path)?\}")

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Route:
    """One API route.

    `function` takes, by name, any of `caller`, `service`, `context`, `query`, `body` and the path's
    parameters. It returns a wire type (200), an `Outcome` of one (201, or 200 for a retry),
    None (204) or a `Response`. `status` replaces the 200.

    A customer's key is rejected unless the route is `for_customers`, and keeps to its data.

    `reads` and `writes` document, by media type, a body or a reply that it handles as bytes.
    """

    operation_id: str
    method: str
    path: str
    function: Function
    hints: dict[str, Any]
    scope: KeyScope | None
    tag: str
    description: str
    limit_bytes: int = limits.BODY_BYTES
    reads: dict[str, Any] = field(default_factory=dict)
    writes: dict[str, Any] = field(default_factory=dict)
    status: int = HTTP_200_OK
    for_customers: bool = False


def route(
    operation_id: str,
    method: str,
    path: str,
    scope: KeyScope | None,
    *,
    limit_bytes: int = limits.BODY_BYTES,
    reads: dict[str, Any] | None = None,
    writes: dict[str, Any] | None = None,
    status: int = HTTP_200_OK,
    for_customers: bool = False,
) -> Callable[[Function], Route]:
    """Declares a route. `operation_id` is public: generated clients use it.

    Without a `scope` it needs no key.
    """

    def declare(function: Function) -> Route:
        return Route(
            operation_id=operation_id,
            method=method,
            path=path,
            function=function,
            hints=get_type_hints(function),
            scope=scope,
            tag=inspect.getdoc(inspect.getmodule(function)) or "",
            description=inspect.getdoc(function) or "",
            limit_bytes=limit_bytes,
            reads=reads or {},
            writes=writes or {},
            status=status,
            for_customers=for_customers,
        )

    return declare


def handler(declared: Route) -> HTTPRouteHandler:
    async def respond(scope: Scope, receive: Receive, send: Send) -> None:
        if "%" in scope["path"]:  # left there by `keep_escaped_slashes`
            scope["path_params"] = {k: unquote(v) for k, v in scope["path_params"].items()}
        context = RequestContext(scope, receive, send)
        await context.reply(await _serve(context, declared))

    async def handle() -> ASGIApp:
        return respond

    methods = [HttpMethod(declared.method)]
    if declared.method == "GET" and declared.scope is None:
        methods.append(HttpMethod.HEAD)  # uptime monitors probe with it
    return HTTPRouteHandler(
        re.sub(r"\{(\w+)\}", r"{\1:str}", declared.path),
        http_method=methods,
        status_code=HTTP_200_OK,  # never sent: `respond` chooses its own
        name=declared.operation_id,
        opt={DIRECT_KEY: respond},
    )(handle)


async def _serve(context: RequestContext, declared: Route) -> Response:
    try:
        result = await declared.function(**await _arguments(context, declared))
        return _response(result, declared.status)
    except RuntallyError as error:
        return context.error_response(error)
    except Exception:
        log.exception("%s %s failed", declared.method, declared.path)
        return context.error_response(RuntallyError("The service failed; its log has the cause."))


async def _arguments(context: RequestContext, declared: Route) -> dict[str, Any]:
    scope, hints = context.scope, declared.hints
    service: Service = scope["litestar_app"].state["service"]
    arguments: dict[str, Any] = dict(scope["path_params"])
    if declared.scope is not None:
        caller = await authenticate(service, context.api_key, context.base_url, context.admission)
        caller.require(declared.scope, for_customers=declared.for_customers)
        caller.idempotency_key = context.idempotency_key
        if "caller" in hints:
            arguments["caller"] = caller
    if "service" in hints:
        arguments["service"] = service
    if "context" in hints:
        arguments["context"] = context
    if "query" in hints:
        arguments["query"] = decode_query(scope["query_string"], hints["query"])
    elif scope["query_string"] and declared.scope is not None:
        decode_query(scope["query_string"], Request)
    body_type = hints.get("body")
    if body_type is RawBody:
        arguments["body"] = await context.raw_body(declared.limit_bytes)
    elif body_type is not None:
        body = await context.body(declared.limit_bytes)
        if body_type is bytes:
            arguments["body"] = body
        elif len(body) <= PLAIN_BYTES:
            arguments["body"] = decode_request(body, body_type)
        else:
            arguments["body"] = await decode_large_body(caller, body, body_type)
    return arguments


def _response(result: Any, status: int) -> Response:
    if isinstance(result, Outcome):
        return Response(encode(result.value), JSON, 201 if result.fresh else 200)
    if result is None:
        return Response(b"", None, 204)
    return result if isinstance(result, Response) else Response(encode(result), JSON, status)
