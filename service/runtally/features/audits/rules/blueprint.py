"""The parsed blueprint that the checks read, independent of its file format."""

from enum import StrEnum

from msgspec import Struct


class SideEffects(StrEnum):
    NONE = "none"
    READ = "read"
    WRITE = "write"
    DELETE = "delete"


class ErrorHandling(StrEnum):
    RETRY = "retry"
    FALLBACK = "fallback"
    FAIL = "fail"
    IGNORE = "ignore"
    NONE = "none"


class Parameter(Struct, kw_only=True):
    name: str
    has_type: bool = False
    has_description: bool = False
    takes_free_text: bool = False  # a string with no enum, pattern, format or length bound


class Tool(Struct, kw_only=True):
    name: str
    description: str = ""
    parameters: list[Parameter] | None = None  # an empty list declares that there are none
    side_effects: SideEffects | None = None
    error_handling: ErrorHandling | None = None
    max_retries: int | None = None
    timeout_s: float | None = None
    has_return_type: bool = False
    has_input_validation: bool = False
    has_authorization: bool = False
    has_fallback: bool = False
    requires_approval: bool = False


class Workflow(Struct, kw_only=True):
    name: str
    steps: list[str]


class SecretLocation(Struct, kw_only=True, frozen=True):
    """Where a credential was found and masked."""

    path: str
    tool: str | None = None


class ParsedBlueprint(Struct, kw_only=True):
    """An agent's design. A free-form field is flattened to text, empty if it declares nothing."""

    tools: list[Tool]
    agent_name: str | None = None
    system_prompt: str = ""
    constraints: str = ""
    guardrails: str = ""
    pii_policy: str = ""
    timeout_s: float | None = None
    workflows: list[Workflow] = []
    secrets: list[SecretLocation] = []


class BlueprintFile(Struct, kw_only=True):
    """A parsed blueprint file. `document` is JSON, with its secrets masked."""

    blueprint: ParsedBlueprint
    document: bytes
    digest: str
