"""Formats an audit as text."""

from runtally.contract.audits import Audit, AuditLabel, CategoryScore, Finding, Severity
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


def _score(audit: Audit) -> list[str]:
    description = _LABEL_DESCRIPTIONS[audit.label]
    return [
        f"Agent Readiness Score: {audit.score}/100 ({audit.label} -- {description})",
        f"Based on {audit.checks} audit checks | {_count_text(len(audit.findings))}",
        *([audit.note] if audit.note else []),
    ]


def _count_text(findings: int) -> str:
    return f"{findings} finding{'' if findings == 1 else 's'}"


def _category(category: CategoryScore) -> str:
    points = f"{category.earned}/{category.budget}"
    deduction = f"-{category.deduction}, " if category.deduction else ""
    return f"  {category.name + ':':<15}{points:>5} ({deduction}{_count_text(category.findings)})"


def _findings(severity: Severity, findings: list[Finding]) -> list[str]:
    entries = [
        f"  {_subject(finding)}\n    {one_line(finding.message)}\n    -> {finding.recommendation}"
        for finding in findings
        if finding.severity is severity
    ]
    return [f"-- {severity.upper()} ({len(entries)}) --", *entries] if entries else []


def _subject(finding: Finding) -> str:
    return f"{finding.category} [{one_line(finding.tool)}]" if finding.tool else finding.category


def _changes(audit: Audit) -> list[str]:
    if (changes := audit.changes) is None:
        return []
    return [
        f"Since version {changes.previous_version}: score {changes.previous_score} to {audit.score}"
        f" | {len(changes.fixed)} fixed | {len(changes.new)} new",
        *_name_list("Fixed", [_finding_label(finding) for finding in changes.fixed]),
        *_name_list("New", [_finding_label(finding) for finding in changes.new]),
    ]


def _finding_label(finding: Finding) -> str:
    return f"{finding.check} [{finding.tool}]" if finding.tool else finding.check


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
    more = f" and {len(names) - _MAX_NAMES_SHOWN} more" if len(names) > _MAX_NAMES_SHOWN else ""
    return [f"  {title}: {one_line(', '.join(names[:_MAX_NAMES_SHOWN]))}{more}"] if names else []
