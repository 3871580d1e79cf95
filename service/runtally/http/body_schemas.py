"""Schemas, for the OpenAPI document only, of the request bodies that are parsed leniently.

A tuple of types means any of them. Each has a catch-all, since other field names are accepted.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from runtally.contract.results import ResultStatus
from runtally.features.audits.rules.blueprint import ErrorHandling, SideEffects
from runtally.http.context import JSON
from runtally.http.otlp import PROTOBUF


class Measured(Struct, kw_only=True):
    """`credits` is in micro-USD, and is not charged."""

    score: float | None = None
    metrics: dict[str, float | None] | None = None
    credits: int | None = None
    tokens: int | None = None
    agent_run_id: str | None = None


class UploadedTest(Measured, kw_only=True):
    """One trial of one test. Results that differ in `suite_id` are of different tests."""

    name: str
    status: ResultStatus
    suite: str | None = None
    duration_ms: float | None = None
    flaky: bool = False
    message: str | None = None
    output: str | None = None
    retries: int = 0
    suite_id: str | None = None


class UploadedScenario(Measured, kw_only=True):
    """One exchange with an agent. Without `passed` it is pending."""

    scenario_id: str
    user_message: str | None = None
    agent_response: str | None = None
    tools_called: list[str] | None = None
    passed: bool | None = None
    notes: str | None = None


class BlueprintTool(Struct, kw_only=True):
    """`parameters` is a list of `{name, type, description}`, a map of types, or a JSON Schema."""

    name: str
    description: str | None = None
    parameters: list[dict[str, Any]] | dict[str, Any] | None = None
    return_type: Any = None
    side_effects: SideEffects | None = None
    error_handling: ErrorHandling | None = None
    max_retries: int | None = None
    fallback: str | None = None
    input_validation: str | None = None
    authorization: str | None = None
    requires_approval: bool | None = None
    timeout_s: float | None = None


class WorkflowChain(Struct, kw_only=True):
    """`steps` are the names of tools."""

    name: str | None = None
    steps: list[str]


class Blueprint(Struct, kw_only=True):
    """An agent's tools, limits and prompt. Other fields are stored with it."""

    agent_name: str | None = None
    description: str | None = None
    system_prompt: str | None = None
    system_prompt_summary: str | None = None
    constraints: list[str] | str | None = None
    guardrails: list[str] | str | None = None
    pii_policy: str | None = None
    timeout_s: float | None = None
    workflow_chains: list[WorkflowChain] | None = None
    tools: list[BlueprintTool]


_FILE = {"type": "string", "format": "binary"}
_OTHER_RESULT = Meta(
    description="A result with other spellings of its fields, such as `title` and `outcome`.",
    extra_json_schema={"additionalProperties": True},
)
_FORM = Meta(
    description="Each part is a report file, whatever its name.",
    extra_json_schema={"properties": {"file": {"type": "array", "items": _FILE}}},
)

RESULT = (UploadedTest, UploadedScenario, Annotated[Any, _OTHER_RESULT])
BLUEPRINT = {JSON: (Blueprint, dict[str, Any], list[Any]), "application/yaml": str}
REPORT_FILES = {
    "application/octet-stream": Annotated[str, Meta(extra_json_schema=_FILE)],
    "multipart/form-data": Annotated[dict[str, Any], _FORM],
}
OTLP_MESSAGE = {
    PROTOBUF: Annotated[str, Meta(extra_json_schema=_FILE)],
    JSON: Annotated[dict[str, Any], Meta(description="As the OTLP specification defines it.")],
}
