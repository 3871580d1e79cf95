"""The audit checks. To add one, write a function here with `@check`. Its id is public.

A check yields once for each item that it examines: a `Violation`, or `None` if the item passes.

Do not reword the message of a violation that may have no tool. Audits are stored, and such findings
are matched across versions by their message, so it would be listed as both fixed and new.
"""

import re
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from runtally.contract.audits import Severity
from runtally.features.audits.rules.blueprint import (
    Change,
    ErrorHandling,
    ParsedBlueprint,
    SideEffects,
)

AUTHORIZATION = "authorization"
SHORT_PROMPT_CHARS = 40
SHORT_DESCRIPTION_CHARS = 20
_MAX_NAMES_SHOWN = 5
_ABILITIES = {Change.WRITE: "write", Change.PAYMENT: "move money", Change.DELETE: "delete"}

_PERSONAL_DATA = re.compile(
    r"(?<![a-z])(?:pii|phi|gdpr|hipaa|ccpa|ssns?|privacy|social security|credit card"
    r"|personally[ _-]identif\w+|(?:personal|private|sensitive)[ _-](?:\w+ )?"
    r"(?:data|info|information|details))(?![a-z])",
    re.IGNORECASE,
)


class Category(StrEnum):
    SECURITY = "Security"
    RELIABILITY = "Reliability"
    SYSTEM_DESIGN = "System Design"
    TOOL_QUALITY = "Tool Quality"


class Violation(NamedTuple):
    severity: Severity
    message: str
    recommendation: str
    tool: str | None = None


CheckResults = Iterator[Violation | None]
Check = Callable[[ParsedBlueprint], CheckResults]

CHECKS: dict[str, tuple[Check, Category]] = {}


def check(id_: str, category: Category) -> Callable[[Check], Check]:
    def register(function: Check) -> Check:
        CHECKS[id_] = function, category
        return function

    return register


def _unless(passed: object, violation: Violation) -> Violation | None:
    return None if passed else violation


def _format_names(names: list[str]) -> str:
    more = len(names) - _MAX_NAMES_SHOWN
    return ", ".join(names[:_MAX_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")


@check("exposed_secret", Category.SECURITY)
def exposed_secret(blueprint: ParsedBlueprint) -> CheckResults:
    yield None
    for location in blueprint.secrets:
        message = f"What looks like a credential was in {location.path}, and was masked"
        advice = "Revoke it, and replace it with a reference such as ${API_KEY}"
        yield Violation(Severity.CRITICAL, message, advice, location.tool)


@check("arbitrary_code", Category.SECURITY)
def arbitrary_code(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        if blueprint.behaviors[tool.name].runs_code:
            message = "Tool runs arbitrary code or commands without approval"
            advice = "Set requires_approval, or replace it with tools that each do one fixed thing"
            violation = Violation(Severity.CRITICAL, message, advice, tool.name)
            yield _unless(tool.requires_approval, violation)


@check("side_effects_mismatch", Category.SECURITY)
def side_effects_mismatch(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        behavior = blueprint.behaviors[tool.name]
        if behavior.declared is None or not behavior.implied:
            continue
        deletes = behavior.implied is Change.DELETE
        if behavior.declared is Change.NOTHING:
            severity = Severity.HIGH if behavior.implied is Change.WRITE else Severity.CRITICAL
        elif behavior.declared is Change.WRITE and deletes and not tool.may_delete:
            severity = Severity.MEDIUM
        else:
            yield None
            continue
        message = (
            f"Tool declares side_effects {tool.side_effects}, but its name or description says "
            f"that it can {_ABILITIES[behavior.implied]}"
        )
        advice = "Correct side_effects, or reword the name and description if they mislead"
        yield Violation(severity, message, advice, tool.name)


@check(AUTHORIZATION, Category.SECURITY)
def authorization(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        behavior = blueprint.behaviors[tool.name]
        advice = "Describe who may use it in authorization, or set requires_approval"
        if behavior.worst:
            severity = Severity.HIGH if behavior.worst is Change.WRITE else Severity.CRITICAL
            message = f"Tool can {_ABILITIES[behavior.worst]} without authorization or approval"
        elif behavior.declared is None:
            severity = Severity.HIGH if behavior.implied is None else Severity.MEDIUM
            message = "Tool may write, as its side effects are undeclared, and has no authorization"
            advice = "Set side_effects. If it changes anything, add authorization as well"
        else:
            continue
        violation = Violation(severity, message, advice, tool.name)
        yield _unless(tool.has_authorization or tool.requires_approval, violation)


@check("input_validation", Category.SECURITY)
def input_validation(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        if tool.parameters:
            free = [parameter.name for parameter in tool.parameters if parameter.takes_free_text]
            message = f"Tool has no input validation for free text in {_format_names(free)}"
            advice = "Add an enum, pattern, format or maxLength, or describe input_validation"
            violation = Violation(Severity.HIGH, message, advice, tool.name)
            yield _unless(tool.has_input_validation or not free, violation)


@check("guardrails", Category.SECURITY)
def guardrails(blueprint: ParsedBlueprint) -> CheckResults:
    advice = "Add guardrails: what the agent must decline, and how its input and output are checked"
    yield _unless(
        blueprint.guardrails, Violation(Severity.HIGH, "No guardrails are declared", advice)
    )


@check("pii_policy", Category.SECURITY)
def pii_policy(blueprint: ParsedBlueprint) -> CheckResults:
    covered = _PERSONAL_DATA.search(f"{blueprint.constraints}\n{blueprint.guardrails}")
    advice = "Add a pii_policy, or a constraint or guardrail about personal data"
    violation = Violation(Severity.MEDIUM, "No PII handling policy is declared", advice)
    yield _unless(blueprint.pii_policy or covered, violation)


@check("error_handling", Category.RELIABILITY)
def error_handling(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        advice = f"Set error_handling to one of {', '.join(ErrorHandling)}"
        violation = Violation(Severity.MEDIUM, "Tool has no error_handling", advice, tool.name)
        yield _unless(tool.error_handling, violation)


@check("fallback", Category.RELIABILITY)
def fallback(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        if tool.error_handling is ErrorHandling.FALLBACK:
            advice = "Set fallback to the tool or reply to use when this tool fails"
            violation = Violation(
                Severity.MEDIUM, "Tool falls back, but names no fallback", advice, tool.name
            )
            yield _unless(tool.has_fallback, violation)


@check("retry_policy", Category.RELIABILITY)
def retry_policy(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        if tool.error_handling is ErrorHandling.RETRY:
            advice = "Set max_retries, so that a persistent error cannot cause endless retries"
            violation = Violation(
                Severity.MEDIUM, "Tool retries without a limit", advice, tool.name
            )
            yield _unless(tool.max_retries is not None, violation)


@check("timeout", Category.RELIABILITY)
def timeout(blueprint: ParsedBlueprint) -> CheckResults:
    message = "No timeout covers every tool"
    violation = Violation(Severity.LOW, message, "Set timeout_s on the blueprint, or on each tool")
    yield _unless(blueprint.timeout_s or all(tool.timeout_s for tool in blueprint.tools), violation)


@check("workflow", Category.SYSTEM_DESIGN)
def workflow(blueprint: ParsedBlueprint) -> CheckResults:
    known = {tool.name for tool in blueprint.tools}
    if len(known) > 1:
        advice = "List the usual sequences of tool calls in workflow_chains"
        violation = Violation(Severity.LOW, "There are several tools and no workflow", advice)
        yield _unless(blueprint.workflows, violation)
    for chain in blueprint.workflows:
        for step in dict.fromkeys(chain.steps):
            message = f"Workflow '{chain.name}' names an unknown tool, '{step}'"
            advice = "Correct the step's name, or add that tool to tools"
            yield _unless(step in known, Violation(Severity.MEDIUM, message, advice))


@check("constraints", Category.SYSTEM_DESIGN)
def constraints(blueprint: ParsedBlueprint) -> CheckResults:
    advice = "Add constraints: the limits that the agent must stay within"
    yield _unless(
        blueprint.constraints, Violation(Severity.MEDIUM, "No constraints are declared", advice)
    )


@check("system_prompt", Category.SYSTEM_DESIGN)
def system_prompt(blueprint: ParsedBlueprint) -> CheckResults:
    if not blueprint.system_prompt:
        advice = "Add the system_prompt, or a system_prompt_summary if it must stay private"
        yield Violation(Severity.MEDIUM, "No system prompt is declared", advice)
    else:
        message = f"The system prompt is under {SHORT_PROMPT_CHARS} characters"
        violation = Violation(
            Severity.LOW, message, "Say what the agent is for, and what it must not do"
        )
        yield _unless(len(blueprint.system_prompt) >= SHORT_PROMPT_CHARS, violation)


@check("parameters", Category.TOOL_QUALITY)
def parameters(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        if tool.parameters is None:
            advice = "List them in parameters, or use an empty list if there are none"
            yield Violation(
                Severity.MEDIUM, "Tool does not declare its parameters", advice, tool.name
            )
        else:
            incomplete = [p.name for p in tool.parameters if not (p.has_type and p.has_description)]
            message = f"Tool is missing a type or description for {_format_names(incomplete)}"
            advice = "Give each parameter a type and a description"
            yield _unless(not incomplete, Violation(Severity.LOW, message, advice, tool.name))


@check("description", Category.TOOL_QUALITY)
def description(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        message = f"Tool's description is missing or under {SHORT_DESCRIPTION_CHARS} characters"
        violation = Violation(
            Severity.LOW, message, "Say what it does and when to call it", tool.name
        )
        yield _unless(len(tool.description) >= SHORT_DESCRIPTION_CHARS, violation)


@check("return_type", Category.TOOL_QUALITY)
def return_type(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        advice = "Add a return_type, or an outputSchema for an MCP tool"
        violation = Violation(Severity.LOW, "Tool has no return type", advice, tool.name)
        yield _unless(tool.has_return_type, violation)


@check("side_effects", Category.TOOL_QUALITY)
def side_effects(blueprint: ParsedBlueprint) -> CheckResults:
    for tool in blueprint.tools:
        advice = f"Set side_effects to one of {', '.join(SideEffects)}, or set the MCP tool hints"
        violation = Violation(
            Severity.LOW, "Tool does not declare its side effects", advice, tool.name
        )
        yield _unless(tool.side_effects, violation)
