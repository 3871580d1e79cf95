"""Parses a blueprint, or a tool list in the format of MCP, OpenAI or Anthropic."""

import hashlib
from typing import Any

import msgspec

from runtally.contract import limits
from runtally.contract.credentials import Path, mask_secrets
from runtally.contract.errors import InvalidRequest, TooLarge
from runtally.features.audits.reader.fields import (
    FieldReader,
    declared_text,
    field_error,
    format_path,
    is_type,
    is_unwritten,
    named_entries,
)
from runtally.features.audits.reader.parameters import read_parameters
from runtally.features.audits.reader.placeholders import is_denial
from runtally.features.audits.reader.syntax import parse
from runtally.features.audits.rules.behavior.effects import behavior_of
from runtally.features.audits.rules.blueprint import (
    BlueprintFile,
    ErrorHandling,
    Parameter,
    ParsedBlueprint,
    SecretLocation,
    SideEffects,
    Tool,
    Workflow,
)

MAX_TOOLS = 1_000

_SCHEMA_FIELDS = ("inputSchema", "input_schema")
_RETURN_FIELDS = ("return_type", "returns", "outputSchema", "output_schema")


def read_blueprint(content: bytes) -> BlueprintFile:
    """Parses a blueprint file. Secrets are masked first, so no later step can leak one."""
    if len(content) > limits.BODY_BYTES:
        raise TooLarge(f"A blueprint is limited to {limits.BODY_BYTES:,} bytes. Shorten it.")
    document, secret_paths = mask_secrets(parse(content))
    fields, entries = _split_agent_and_tools(document)
    tools = _tools(entries)
    tool_at = {entry.path: tool.name for entry, tool in zip(entries, tools, strict=True)}
    tool_depth = len(entries[0].path)
    blueprint = ParsedBlueprint(
        tools=tools,
        behaviors={tool.name: behavior_of(tool) for tool in tools},
        agent_name=fields.text("agent_name") or None,
        system_prompt=max(
            fields.declared("system_prompt", "system", "instructions"),
            fields.declared("system_prompt_summary"),
            key=len,
        ),
        constraints=fields.declared("constraints"),
        guardrails=fields.safeguard("guardrails"),
        pii_policy=fields.declared("pii_policy"),
        timeout_s=fields.seconds("timeout_s"),
        workflows=_workflows(fields),
        secrets=[
            SecretLocation(path=format_path(path), tool=tool_at.get(path[:tool_depth]))
            for path in secret_paths
        ],
    )
    # The digest includes the secrets' paths: a literal "[masked]" gets a different audit.
    content_id = msgspec.json.encode(
        [document, sorted(map(format_path, secret_paths))], order="sorted"
    )
    return BlueprintFile(
        blueprint=blueprint,
        document=msgspec.json.encode(document),
        digest=hashlib.sha256(content_id).hexdigest(),
    )


def _split_agent_and_tools(document: Any) -> tuple[FieldReader, list[FieldReader]]:
    """Returns the agent's fields and each tool's fields, for any supported layout."""
    tools: Any
    path: Path
    if isinstance(document, list):
        fields, tools, path = FieldReader({}, ()), document, ()
    elif isinstance(document, dict):
        fields = FieldReader(document, ())
        if "tools" not in document and isinstance(document.get("result"), dict):  # JSON-RPC
            fields = FieldReader(document["result"], ("result",))
        tools, path = fields.find("tools", "functions")
    else:
        raise InvalidRequest(
            "A blueprint is an object with `tools`, or a list of tools, in JSON or YAML. "
            "Send the file's content, not its name."
        )
    if not tools:
        raise field_error(path or ("tools",), "is missing or empty. List at least one tool")
    entries = named_entries(tools, path, "description")
    if len(entries) > MAX_TOOLS:
        raise field_error(path or ("tools",), f"has more than {MAX_TOOLS:,} tools. Split the agent")
    return fields, entries


def _tools(entries: list[FieldReader]) -> list[Tool]:
    tools, first_at = [], dict[str, Path]()
    for entry in entries:
        tool = _tool(_unwrap_tool(entry))
        if tool.name in first_at:
            raise field_error(
                (*entry.path, "name"),
                f"repeats {tool.name!r}, the name of `{format_path(first_at[tool.name])}`. "
                "Names must be unique",
            )
        first_at[tool.name] = entry.path
        tools.append(tool)
    return tools


def _unwrap_tool(entry: FieldReader) -> FieldReader:
    """Unwraps OpenAI's `function` or `custom` object. Names a built-in tool by its `type`."""
    kind = entry.get("type") or "function"
    if not isinstance(kind, str):
        return entry
    if kind not in ("function", "custom"):
        return FieldReader({"name": entry.get("server_label") or kind, **entry.values}, entry.path)
    inner = entry.get(kind)
    return (
        FieldReader(entry.values | inner, (*entry.path, kind)) if isinstance(inner, dict) else entry
    )


def _tool(fields: FieldReader) -> Tool:
    side_effects = fields.word("side_effects", SideEffects)
    hinted, may_delete = (None, False) if side_effects else _hinted_side_effects(fields)
    return Tool(
        name=fields.name("name"),
        description=declared_text(fields.text("description")),
        parameters=_parameters(fields),
        side_effects=side_effects or hinted,
        may_delete=may_delete,
        error_handling=fields.word("error_handling", ErrorHandling),
        max_retries=fields.count("max_retries"),
        timeout_s=fields.seconds("timeout_s"),
        has_return_type=is_type(fields.get(*_RETURN_FIELDS)),
        has_input_validation=bool(fields.safeguard("input_validation")),
        has_authorization=bool(fields.safeguard("authorization")),
        has_fallback=bool(fields.safeguard("fallback")),
        requires_approval=bool(fields.flag("requires_approval")),
    )


def _parameters(tool: FieldReader) -> list[Parameter] | None:
    value, path = tool.find("parameters", *_SCHEMA_FIELDS)
    if isinstance(value, str) and is_denial(value):
        return []
    # In a list, `todo` may be a parameter's name.
    if value is None or (isinstance(value, str) and is_unwritten(value)):
        return None
    return read_parameters(value, path, is_schema=path[-1] in _SCHEMA_FIELDS)


def _hinted_side_effects(tool: FieldReader) -> tuple[SideEffects | None, bool]:
    """Maps MCP's hints to side effects, and says whether they leave deletion open.

    `destructiveHint` is ignored for a read-only tool.
    """
    annotations, path = tool.find("annotations")
    hints = FieldReader(annotations, path) if isinstance(annotations, dict) else tool
    read_only = hints.flag("readOnlyHint", "read_only_hint")
    destructive = hints.flag("destructiveHint", "destructive_hint")
    if read_only:
        return SideEffects.READ, False
    if destructive:
        return SideEffects.DELETE, False
    if read_only is None and destructive is None:
        return None, False
    return SideEffects.WRITE, destructive is None


def _workflows(fields: FieldReader) -> list[Workflow]:
    chains, path = fields.find_written("workflow_chains")
    workflows = []
    for chain in named_entries(chains or [], path, "steps"):
        steps, steps_path = chain.find("steps")
        if isinstance(steps, str) and is_unwritten(steps):
            continue
        if not isinstance(steps, list):
            raise field_error(steps_path, "must be a list of tool names")
        names = [
            step.name("tool", "tool_name", "name")
            for step in named_entries(steps, steps_path, "tool")
        ]
        if names:
            name = chain.text("name")[: limits.IDENTIFIER_CHARS] or format_path(chain.path)
            workflows.append(Workflow(name=name, steps=names))
    return workflows
