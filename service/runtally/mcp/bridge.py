"""Serves MCP on standard input and output, and forwards each request to the service.

The bridge answers the handshake itself. So an MCP client still starts when the service is down or
the key is wrong, and then gets an error that it can display.
"""

from typing import Any

import httpx
import msgspec
from mcp import MCPError, types
from mcp.server.stdio import stdio_server

from runtally.client import wire
from runtally.client.connection import Connection
from runtally.client.transport import AsyncTransport
from runtally.contract import limits
from runtally.contract.errors import Unavailable
from runtally.mcp.protocol import build_server

# The newest protocol revision in which a stateless request needs only the version header.
UPSTREAM_REVISION = "2025-11-25"
TIMEOUT = httpx.Timeout(limits.WAIT_S + 30, connect=5)


class _JsonRpcError(msgspec.Struct):
    code: int
    message: str


class _JsonRpcResponse(msgspec.Struct):
    result: dict[str, Any] | None = None
    error: _JsonRpcError | None = None


async def run_bridge(connection: Connection) -> None:
    """Runs until standard input closes."""
    transport = AsyncTransport(connection.url)

    async def list_tools() -> types.ListToolsResult:
        result = await _forward(transport, connection, "tools/list", {})
        return types.ListToolsResult.model_validate(result)

    async def call_tool(name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        call = {"name": name, "arguments": arguments}
        result = await _forward(transport, connection, "tools/call", call)
        return types.CallToolResult.model_validate(result)

    server = build_server(list_tools, call_tool)
    try:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())
    finally:
        await transport.close()


async def _forward(
    transport: AsyncTransport, connection: Connection, method: str, params: dict[str, Any]
) -> dict[str, Any] | None:
    """Sends one request to the service, with no retry: `sync_results` would create a second run."""
    request = httpx.Request(
        "POST",
        f"{connection.url}/mcp",
        headers={
            "authorization": f"Bearer {connection.api_key}",
            "accept": "application/json, text/event-stream",
            "content-type": "application/json",
            "mcp-protocol-version": UPSTREAM_REVISION,
        },
        content=wire.encode({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}),
        extensions={"timeout": TIMEOUT.as_dict()},
    )
    try:
        response = await transport.send(request)
    except httpx.RequestError as error:
        raise Unavailable(
            f"No answer from runtally at {connection.url} ({str(error) or type(error).__name__}). "
            "Check the URL, and that the service is running."
        ) from error
    if not response.is_success:
        raise wire.decode_error(response)
    reply = wire.decode(response, _JsonRpcResponse)
    if reply.error is not None:
        raise MCPError(reply.error.code, reply.error.message)
    return reply.result
