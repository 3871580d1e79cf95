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
    score: float | None = None
    """Its score, on a scale of your choice. The gate compares it as a metric."""
    metrics: dict[str, float | None] | None = None
    """Up to 32 measurements by name, which the gate compares."""
    credits: int | None = None
    """What it cost, in credits: 12 cents is 120000. This is not charged."""
    tokens: int | None = None
    """The tokens that it used."""
    agent_run_id: str | None = None
    """The id of the agent run that produced it. It is not checked."""


class UploadedTest(Measured, kw_only=True):
    """One trial of one test. A repeat within a run is another trial."""

    name: str
    """The test's name. With `suite` and the upload's `variant`, it identifies the test."""
    status: ResultStatus
    """Its outcome. A `pending` result waits for a grade."""
    suite: str | None = None
    """The suite, class or file that it is in."""
    duration_ms: float | None = None
    """How long it took, in milliseconds."""
    flaky: bool = False
    """Whether it passed only on a retry."""
    message: str | None = None
    """Why it failed. It is truncated at 64 KiB."""
    output: str | None = None
    """What it printed. It is truncated at 64 KiB."""
    retries: int = 0
    """How many earlier tries failed. A pass with retries is flaky."""
    suite_id: str | None = None
    """Tells apart suites that share a name. Keep it the same in every build."""


class UploadedScenario(Measured, kw_only=True):
    """One exchange with an agent."""

    scenario_id: str
    """The scenario's id, which becomes the result's name."""
    user_message: str | None = None
    """What was said to the agent."""
    agent_response: str | None = None
    """What the agent replied."""
    tools_called: list[str] | None = None
    """The names of the tools that it called."""
    passed: bool | None = None
    """Whether it passed. Without this it is pending, and waits for a grade."""
    notes: str | None = None
    """Notes on the outcome."""


class BlueprintTool(Struct, kw_only=True):
    name: str
    """The tool's name."""
    description: str | None = None
    """What it does."""
    parameters: list[dict[str, Any]] | dict[str, Any] | None = None
    """A list of `{name, type, description}`, a map of types, or a JSON Schema. `[]` is none."""
    return_type: Any = None
    """What it returns."""
    side_effects: SideEffects | None = None
    """The most harmful thing that it does to data."""
    error_handling: ErrorHandling | None = None
    """What happens when it fails."""
    max_retries: int | None = None
    """The most retries, with `error_handling: retry`."""
    fallback: str | None = None
    """What is done instead, with `error_handling: fallback`."""
    input_validation: str | None = None
    """How its input is checked."""
    authorization: str | None = None
    """Who may call it, and on what."""
    requires_approval: bool | None = None
    """Whether a person must approve each call."""
    timeout_s: float | None = None
    """How long a call may take, in seconds."""


class WorkflowChain(Struct, kw_only=True):
    name: str | None = None
    """The workflow's name."""
    steps: list[str]
    """The names of its tools, in order."""


class Blueprint(Struct, kw_only=True):
    """An agent's tools, limits and prompt. Other fields are stored with it."""

    agent_name: str | None = None
    """The agent's name. The one in the path overrides it."""
    description: str | None = None
    """What the agent is for."""
    system_prompt: str | None = None
    """Its system prompt."""
    system_prompt_summary: str | None = None
    """A summary, in place of the prompt."""
    constraints: list[str] | str | None = None
    """The limits on what it may do."""
    guardrails: list[str] | str | None = None
    """What it must decline or guard against."""
    pii_policy: str | None = None
    """How it treats personal data."""
    timeout_s: float | None = None
    """Its time limit, in seconds, which covers tools that have none."""
    workflow_chains: list[WorkflowChain] | None = None
    """The sequences in which it uses its tools."""
    tools: list[BlueprintTool]
    """Its tools, up to 1,000."""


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
