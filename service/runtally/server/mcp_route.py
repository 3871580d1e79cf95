"""Mounts MCP at /mcp, behind the same keys and limits as the API."""

import asyncio
from importlib import import_module

from runtally.contract import limits
from runtally.contract.codec.json_text import is_heavy
from runtally.contract.errors import Unauthenticated
from runtally.engine.service import Service
from runtally.features.workspaces.auth import authenticate
from runtally.http.context import RequestContext, Response
from runtally.http.routing import route
from runtally.mcp.preparse import split_heavy_call, tool_name_in


@route("mcp_route", "POST", "/mcp", None)
async def mcp_route(service: Service, context: RequestContext) -> Response:
    admission = context.admission
    try:
        caller = await authenticate(service, context.api_key, context.base_url, admission)
    except Unauthenticated as error:
        raise Unauthenticated(f"Authentication failed: invalid API key. {error.detail}") from None
    body = await context.body(limits.BATCH_BYTES)
    if is_heavy(body):
        body, caller.detached_arguments = await caller.offload(split_heavy_call, body)
    # The SDK is slow to load and large, so a process imports it on its first MCP request.
    # The import runs in a thread, so that other requests are served meanwhile.
    await asyncio.to_thread(import_module, "runtally.mcp.endpoint")
    from runtally.mcp.endpoint import serve

    if not _tool_writes(tool_name_in(body)):
        admission.treat_as_read()
    response = await context.while_connected(serve(caller, context.scope, body))
    return Response(response.body, response.media_type, response.status)


def _tool_writes(tool_name: str) -> bool:
    from runtally.mcp.protocol import ALIAS_PREFIX
    from runtally.mcp.tool import Effect
    from runtally.mcp.tools import TOOLS

    tool = TOOLS.get(tool_name.removeprefix(ALIAS_PREFIX))
    return tool is not None and tool.effect is not Effect.READ_ONLY
