"""Declares a typed function as an MCP tool, and derives its description, schemas and hints."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, get_type_hints

import msgspec

from runtally.contract import limits
from runtally.contract.codec.json_schema import Schema
from runtally.contract.codec.json_text import is_too_deep, may_hold_unstorable
from runtally.contract.codec.requests import convert_request
from runtally.contract.errors import InvalidRequest
from runtally.contract.workspaces import Scope
from runtally.engine.service import Caller
from runtally.mcp.schemas import compact_input, compact_output, schema_of
from runtally.mcp.truncation import ToolResult, Truncation, truncate_reply

Function = Callable[[Caller, Any], Awaitable[ToolResult]]

# A larger result is decoded and truncated in a child process.
INLINE_RESULT_BYTES = 128 * limits.KIB


class Effect(Enum):
    """What a tool does to the workspace. It sets the default scope and the MCP annotations."""

    READ_ONLY = auto()
    WRITE = auto()
    IDEMPOTENT_WRITE = auto()
    DESTRUCTIVE = auto()  # also idempotent


@dataclass(frozen=True)
class McpTool:
    name: str
    function: Function
    arguments: type
    effect: Effect
    scope: Scope
    definition: dict[str, Any]
    for_customers: bool

    async def call(self, caller: Caller, given: dict[str, Any]) -> tuple[dict[str, Any], str]:
        """Validates the arguments, runs the tool, and returns its structured content and text."""
        caller.require(self.scope, for_customers=self.for_customers)
        document = msgspec.json.encode(given)
        if is_too_deep(document):
            raise InvalidRequest(f"The arguments nest more than {limits.JSON_DEPTH} levels deep.")
        # Models send null or "" for arguments they mean to omit, and send numbers as strings.
        required = self.definition["inputSchema"].get("required", ())
        values = {k: v for k, v in given.items() if k in required or v not in (None, "")}
        dirty = may_hold_unstorable(document)
        arguments: Any = convert_request(values, self.arguments, dirty=dirty, strict=False)
        result = await self.function(caller, _with_detached(arguments, caller.detached_arguments))
        if max_chars := getattr(arguments, "max_chars", None):
            # Send JSON as the text: formatted text is a summary, and some hosts show only text.
            result = result._replace(text=None, max_chars=max_chars)
        schema, takes_max_chars = self.definition["outputSchema"], hasattr(arguments, "max_chars")
        result = result._replace(data=msgspec.json.encode(result.data))
        if len(result.data) > INLINE_RESULT_BYTES:
            return await caller.offload(truncate_reply, result, schema, takes_max_chars)
        return truncate_reply(result, schema, takes_max_chars)


def _with_detached(arguments: msgspec.Struct, detached: dict[str, Any]) -> msgspec.Struct:
    """Puts back the large arguments that `split_heavy_call` took out of the message."""
    for value in detached.values():
        if isinstance(value, InvalidRequest):
            raise value
    return msgspec.structs.replace(arguments, **detached)


def tool(
    name: str,
    effect: Effect,
    output: Schema,
    *,
    scope: Scope | None = None,
    for_customers: bool = False,
) -> Callable[[Function], McpTool]:
    """Declares a function of `caller` and `arguments` as a tool. Models read its docstring.

    A customer's key is rejected unless the tool is `for_customers`, and keeps to its data.
    """
    required_scope = scope or (Scope.READ if effect is Effect.READ_ONLY else Scope.WRITE)
    properties = output["properties"] | {"truncated": schema_of(Truncation)}

    def declare(function: Function) -> McpTool:
        arguments = get_type_hints(function)["arguments"]
        paragraphs = (inspect.getdoc(function) or "").split("\n\n")
        definition = {
            "name": name,
            "title": name.replace("_", " ").capitalize(),
            "description": "\n\n".join(" ".join(text.split()) for text in paragraphs),
            "inputSchema": compact_input(schema_of(arguments)),
            "outputSchema": compact_output(output | {"properties": properties}),
            "annotations": {
                "readOnlyHint": effect is Effect.READ_ONLY,
                "destructiveHint": effect is Effect.DESTRUCTIVE,
                "idempotentHint": effect is not Effect.WRITE,
                "openWorldHint": False,
            },
        }
        return McpTool(name, function, arguments, effect, required_scope, definition, for_customers)

    return declare
