"""Formats an audit as text."""

from runtally.contract.audits import Audit, AuditLabel, CategoryScore, Finding, Severity
from runtally.render.findings import FindingGroup, group_findings
from runtally.render.text import one_line

_LABEL_DESCRIPTIONS = {
    AuditLabel.RED: "Critical Risk",
    AuditLabel.YELLOW: "Notable Issues",
    AuditLabel.GREEN: "Ready",
}
_MAX_NAMES_SHOWN = 20


def audit_text(audit: Audit) -> str:
    counts = (f"{name.title()}: {getattr(audit.severities, name)}" for name in Severity)
    paragraphs = [
        [f"Audit results for '{one_line(audit.agent_name)}'"],
        _score(audit),
        [_category(category) for category in audit.categories],
        ["  " + " | ".join(counts)],
        *(_findings(severity, audit.findings) for severity in Severity),
        _changes(audit),
        _drift(audit),
        [f"View on dashboard: {audit.dashboard_url}"] if audit.dashboard_url else [],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def no_audit_text(agent_name: str) -> str:
    return (
        f"No audit results for '{one_line(agent_name)}'.\n"
        "Upload a blueprint to trigger the static audit."
    )


def changed_checks_note(audit: Audit) -> str | None:
    """Warns that an audit and the previous one were made by different checks."""
    if audit.changes is None or audit.changes.previous_checks_version == audit.checks_version:
        return None
    return (
        f"Version {audit.changes.previous_version} was audited by version "
        f"{audit.changes.previous_checks_version} of the checks, so these differences may come "
        "from the checks and not from the blueprint."
    )


def _score(audit: Audit) -> list[str]:
    description = _LABEL_DESCRIPTIONS[audit.label]
    return [
        f"Agent Readiness Score: {audit.score}/100 ({audit.label} -- {description})",
        f"Based on {audit.checks} audit checks | {_count_text(len(audit.findings))}",
        *([f"Checks version: {audit.checks_version}"] if audit.checks_version else []),
        *([audit.note] if audit.note else []),
    ]


def _count_text(findings: int) -> str:
    return f"{findings} finding{'' if findings == 1 else 's'}"


def _category(category: CategoryScore) -> str:
    points = f"{category.earned}/{category.budget}"
    deduction = f"-{category.deduction}, " if category.deduction else ""
    return f"  {category.name + ':':<15}{points:>5} ({deduction}{_count_text(category.findings)})"


def _findings(severity: Severity, findings: list[Finding]) -> list[str]:
    count = sum(finding.severity is severity for finding in findings)
    lines = [line for group in group_findings(findings, severity) for line in _group(group)]
    return [f"-- {severity.upper()} ({count}) --", *lines] if count else []


def _group(group: FindingGroup) -> list[str]:
    """Names the tools in the heading if they share one message, and otherwise after each."""
    entries = list(group.tools_by_message.items())
    if len(entries) == 1:
        ((message, tools),) = entries
        heading, messages = _with_tools(group.category, tools), [one_line(message)]
    else:
        heading = group.category
        messages = [
            _with_tools(one_line(text), tools) for text, tools in entries[:_MAX_NAMES_SHOWN]
        ]
        if hidden := entries[_MAX_NAMES_SHOWN:]:
            messages.append(f"and {sum(len(tools) or 1 for _, tools in hidden)} more")
    return [f"  {heading}", *(f"    {text}" for text in messages), f"    -> {group.recommendation}"]


def _with_tools(text: str, tools: list[str]) -> str:
    return f"{text} [{_names(tools)}]" if tools else text


def _changes(audit: Audit) -> list[str]:
    if (changes := audit.changes) is None:
        return []
    return [
        f"Since version {changes.previous_version}: score {changes.previous_score} to {audit.score}"
        f" | {len(changes.fixed)} fixed | {len(changes.new)} new",
        *([f"  {note}"] if (note := changed_checks_note(audit)) else []),
        *_name_list("Fixed", _check_labels(changes.fixed)),
        *_name_list("New", _check_labels(changes.new)),
    ]


def _check_labels(findings: list[Finding]) -> list[str]:
    tools: dict[str, list[str]] = {}
    for finding in findings:
        tools.setdefault(finding.check, []).extend([finding.tool] if finding.tool else [])
    return [_with_tools(check, names) for check, names in tools.items()]


def _drift(audit: Audit) -> list[str]:
    """Lists tool drift. Omitted until a run reports a tool, as all tools would look unused."""
    undeclared, unused = audit.drift.undeclared_tools, audit.drift.unused_tools
    if not undeclared and len(unused) in (0, audit.tools):
        return []
    return [
        "Drift, from what runs reported (not scored):",
        *_name_list("Called but not declared", undeclared),
        *_name_list("Declared but not called", unused),
    ]


def _name_list(title: str, names: list[str]) -> list[str]:
    return [f"  {title}: {_names(names)}"] if names else []


def _names(names: list[str]) -> str:
    more = f" and {len(names) - _MAX_NAMES_SHOWN} more" if len(names) > _MAX_NAMES_SHOWN else ""
    return one_line(", ".join(names[:_MAX_NAMES_SHOWN])) + more
