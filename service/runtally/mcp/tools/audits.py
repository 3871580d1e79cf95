"""Tools for blueprints and their audits."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from runtally.contract import limits
from runtally.contract.audits import Audit
from runtally.contract.base import Identifier, Request
from runtally.contract.errors import NotFound
from runtally.engine.service import Caller
from runtally.features.audits import service as audits
from runtally.mcp.schemas import schema_of
from runtally.mcp.tool import Effect, tool
from runtally.mcp.tools.arguments import MaxChars, describe
from runtally.mcp.truncation import ToolResult
from runtally.render.audits import audit_text, no_audit_text
from runtally.render.text import one_line

AUDIT = schema_of(Audit)


class BlueprintArguments(Request, kw_only=True):
    blueprint: Annotated[
        dict[str, Any] | list[Any] | Annotated[str, Meta(max_length=limits.BODY_BYTES)],
        describe(
            "An object, or text in JSON or YAML: {agent_name, description, system_prompt or "
            "system_prompt_summary, constraints, guardrails, pii_policy, timeout_s, "
            "workflow_chains: [{name, steps}], tools: [{name, description, parameters, "
            "return_type, side_effects (none, read, write, delete), input_validation, "
            "authorization, requires_approval, error_handling (retry, fallback, fail, ignore, "
            "none), max_retries, fallback, timeout_s}]}. Only tools and their names are required. "
            "An MCP, OpenAI or Anthropic tool list is accepted as is."
        ),
    ]
    agent_name: Annotated[
        Identifier | None, describe("The agent. By default, the blueprint's own agent_name.")
    ] = None
    max_chars: MaxChars = None

    @property
    def content(self) -> bytes:
        given = self.blueprint
        return given.encode() if isinstance(given, str) else msgspec.json.encode(given)


class AuditArguments(Request, kw_only=True):
    agent_name: Annotated[
        Identifier, describe("The agent, as named when its blueprint was uploaded.")
    ]
    max_chars: MaxChars = None


@tool("prepare_blueprint", Effect.READ_ONLY, AUDIT)
async def prepare_blueprint(caller: Caller, arguments: BlueprintArguments) -> ToolResult:
    """Check and audit a draft blueprint without storing it.

    Use it while you write or fix a blueprint, then call upload_blueprint, which gives the same
    score. Declare only what the agent's code really does: the audit trusts the blueprint.
    """
    audit = await audits.preview_blueprint(caller, arguments.agent_name, arguments.content)
    preface = "This is a preview, and nothing was stored. Use upload_blueprint to keep it."
    return ToolResult(audit, f"{preface}\n\n{audit_text(audit)}")


@tool("upload_blueprint", Effect.IDEMPOTENT_WRITE, AUDIT)
async def upload_blueprint(caller: Caller, arguments: BlueprintArguments) -> ToolResult:
    """Store a blueprint, which describes an agent's tools and limits, and return its audit.

    Use it to register an agent, or after changing one. It becomes the next version, unless it
    equals the latest and the checks have not changed; earlier versions stay. Anything that looks
    like a secret is masked first. To try a draft, use prepare_blueprint.
    """
    audit = await audits.upload_blueprint(caller, arguments.agent_name, arguments.content)
    return ToolResult(audit, f"Stored as version {audit.version}.\n\n{audit_text(audit)}")


@tool("get_audit", Effect.READ_ONLY, AUDIT | {"required": ["agent_name"]})
async def get_audit(caller: Caller, arguments: AuditArguments) -> ToolResult:
    """Get the audit of an agent's latest blueprint.

    It has a readiness score from 0 to 100, each finding with its fix, what changed since the
    previous version, and tools that runs called but the blueprint lacks. Use it to review an
    agent's security and reliability, or to see what to fix before uploading again.
    """
    name = arguments.agent_name
    try:
        audit = await audits.get_audit(caller, name)
    except audits.NoBlueprint:
        return ToolResult({"agent_name": name}, no_audit_text(name))
    except NotFound as error:
        raise NotFound(
            f"Agent '{one_line(name)}' not found. Upload a blueprint first with upload_blueprint."
            f"\n{error.detail}"
        ) from None
    return ToolResult(audit, audit_text(audit))
