"""The parsed blueprint that the checks read, independent of its file format."""

from enum import IntEnum, StrEnum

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
    has_choices: bool = False  # an enum or a const


class Tool(Struct, kw_only=True):
    name: str
    description: str = ""
    parameters: list[Parameter] | None = None  # an empty list declares that there are none
    side_effects: SideEffects | None = None
    may_delete: bool = False  # MCP's hints say that it writes, and leave deletion open
    error_handling: ErrorHandling | None = None
    max_retries: int | None = None
    timeout_s: float | None = None
    has_return_type: bool = False
    has_input_validation: bool = False
    has_authorization: bool = False
    has_fallback: bool = False
    requires_approval: bool = False


class Change(IntEnum):
    """From least to most harmful."""

    NOTHING = 0
    WRITE = 1
    PAYMENT = 2
    DELETE = 3


class Behavior(Struct, kw_only=True):
    """What a tool does. `declared` and `implied` are None where the blueprint does not tell."""

    declared: Change | None
    implied: Change | None
    runs_code: bool

    @property
    def worst(self) -> Change:
        return max(self.declared or Change.NOTHING, self.implied or Change.NOTHING)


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
    behaviors: dict[str, Behavior]  # by tool name; several checks need it, and it is slow to infer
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
