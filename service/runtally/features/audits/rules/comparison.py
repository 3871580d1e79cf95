"""Compares a blueprint version with the previous one, and with the tools that runs called."""

from collections.abc import Collection

from runtally.contract.audits import Assessment, AuditChanges, Drift, Finding


def changes_since(previous_version: int, previous: Assessment, current: Assessment) -> AuditChanges:
    return AuditChanges(
        previous_version=previous_version,
        previous_score=previous.score,
        fixed=_absent_from(current.findings, previous.findings),
        new=_absent_from(previous.findings, current.findings),
    )


def drift_between(declared: Collection[str], reported: Collection[str]) -> Drift:
    return Drift(
        undeclared_tools=sorted(set(reported).difference(declared)),
        unused_tools=sorted(set(declared).difference(reported)),
    )


def _absent_from(others: list[Finding], findings: list[Finding]) -> list[Finding]:
    known = set(map(_identity, others))
    return [finding for finding in findings if _identity(finding) not in known]


def _identity(finding: Finding) -> tuple[str, str, str]:
    """Identifies a finding across versions. A tool's message may vary, as it lists parameters."""
    return finding.check, finding.severity, finding.tool or finding.message
