"""Serves one MCP request over HTTP, for a caller who is already authenticated."""

import asyncio
import logging
from collections.abc import MutableMapping
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import msgspec
from mcp import types
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings

from runtally.contract.codec.json_text import may_hold_unstorable, storable_tree
from runtally.contract.codec.requests import parse_json
from runtally.contract.errors import NotFound, RuntallyError
from runtally.engine.service import Caller
from runtally.mcp.protocol import build_server
from runtally.mcp.tools import TOOLS
from runtally.render.text import one_line

_LOOPBACK_ORIGINS = [
    f"http://{host}{port}" for host in ("localhost", "127.0.0.1", "[::1]") for port in ("", ":*")
]
_DEFINITIONS = [types.Tool.model_validate(each.definition) for each in TOOLS.values()]

log = logging.getLogger(__name__)


class McpResponse(NamedTuple):
    status: int
    media_type: str | None
    body: bytes


async def serve(caller: Caller, scope: MutableMapping[str, Any], body: bytes) -> McpResponse:
    """Passes one request through the SDK. It keeps no state, so any process can serve the next."""
    # Replace lone surrogates, which the SDK rejects. NULs are left for the tools to validate.
    if may_hold_unstorable(body):
        body = msgspec.json.encode(storable_tree(parse_json(body), "\0"))
    manager = StreamableHTTPSessionManager(
        build_server(_list_tools, partial(_call_tool, caller)),
        json_response=True,
        stateless=True,
        security_settings=_origin_check(caller.service.public_url),
        max_request_body_size=2**62,  # the route has already limited the size
    )
    sent: list[MutableMapping[str, Any]] = []
    # The SDK never gets `http.disconnect`: the route watches for it, and cancels this call.
    incoming = asyncio.Queue[MutableMapping[str, Any]]()
    incoming.put_nowait({"type": "http.request", "body": body})

    async def send(message: MutableMapping[str, Any]) -> None:
        sent.append(message)

    async with manager.run():
        await manager.handle_request(scope, incoming.get, send)
    start, *chunks = sent
    media_type = dict(start["headers"]).get(b"content-type")
    content = b"".join(chunk.get("body", b"") for chunk in chunks)
    return McpResponse(start["status"], media_type and media_type.decode(), content)


def _origin_check(public_url: str | None) -> TransportSecuritySettings:
    """Allows the public URL and loopback. Host is not trusted, as DNS rebinding controls it too."""
    public = urlsplit(public_url or "")
    own = [f"{public.scheme}://{public.netloc}"] if public_url else []
    return TransportSecuritySettings(validate_host=False, allowed_origins=own + _LOOPBACK_ORIGINS)


async def _list_tools() -> types.ListToolsResult:
    return types.ListToolsResult(tools=_DEFINITIONS)


async def _call_tool(caller: Caller, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
    if name not in TOOLS:
        raise NotFound(f"There is no tool '{one_line(name, 100)}'. Use one of: {', '.join(TOOLS)}.")
    try:
        structured, text = await TOOLS[name].call(caller, arguments)
    except RuntallyError:
        raise
    except Exception:
        log.exception("The tool %s failed", name)
        raise RuntallyError("The service failed; its log has the cause.") from None
    return types.CallToolResult(
        content=[types.TextContent(text=text)], structured_content=structured
    )
