"""Calls the MCP tools through the official client."""

import sys
from contextlib import asynccontextmanager

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client


class ToolClient:
    """Wraps the client, which checks each structured result against the tool's output schema."""

    def __init__(self, client):
        self.client = client

    async def result(self, name, /, **arguments):
        result = await self.client.call_tool(name, arguments)
        assert not result.is_error, result.content[0].text
        return result

    async def text(self, name, /, **arguments):
        return (await self.result(name, **arguments)).content[0].text

    async def data(self, name, /, **arguments):
        return (await self.result(name, **arguments)).structured_content

    async def error(self, name, /, **arguments):
        result = await self.client.call_tool(name, arguments)
        assert result.is_error, result
        return result.content[0].text

    async def paginate(self, name, /, **arguments):
        page = await self.data(name, **arguments)
        items = page["items"]
        while "next_cursor" in page:
            page = await self.data(name, **arguments, cursor=page["next_cursor"])
            items += page["items"]
        return items


@asynccontextmanager
async def over_http(api, mode="auto"):
    """Connects to the server of `api` with its key, whether or not it runs in this process."""
    app = getattr(api._transport, "app", None)
    async with httpx2.AsyncClient(
        headers={"Authorization": f"Bearer {api.api_key}"},
        transport=app and httpx2.ASGITransport(app),
        timeout=60,
        verify=False,
    ) as http:
        transport = streamable_http_client(str(api.base_url.join("/mcp")), http_client=http)
        async with Client(transport, mode=mode) as client:
            yield ToolClient(client)


@asynccontextmanager
async def over_stdio(api, mode="auto", **environment):
    bridge = StdioServerParameters(
        command=sys.executable,
        args=["-c", "from runtally.cli import main; main()", "mcp"],
        env={"RUNTALLY_URL": str(api.base_url), "RUNTALLY_API_KEY": api.api_key, **environment},
    )
    async with Client(bridge, mode=mode) as client:
        yield ToolClient(client)
