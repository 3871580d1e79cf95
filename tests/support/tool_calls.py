"""MCP calls as plain HTTP requests, for testing the code in front of the SDK."""

import json

HEADERS = {"content-type": "application/json", "accept": "application/json, text/event-stream"}


def call_body(name, /, **arguments):
    call = {"name": name, "arguments": arguments}
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}).encode()


async def tool_call(api, name, /, **arguments):
    return await api.post("/mcp", content=call_body(name, **arguments), headers=HEADERS)
