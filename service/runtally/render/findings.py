"""Groups an audit's repeated findings, for text and for the dashboard."""

from collections.abc import Iterable
from typing import NamedTuple

from runtally.contract.audits import Finding, Severity


class FindingGroup(NamedTuple):
    """The findings of one check that have the same severity and the same fix."""

    category: str
    recommendation: str
    tools_by_message: dict[str, list[str]]


def group_findings(findings: Iterable[Finding], severity: Severity) -> list[FindingGroup]:
    groups: dict[tuple[str, str], FindingGroup] = {}
    for finding in findings:
        if finding.severity == severity:
            group = groups.setdefault(
                (finding.check, finding.recommendation),
                FindingGroup(finding.category, finding.recommendation, {}),
            )
            tools = group.tools_by_message.setdefault(finding.message, [])
            if finding.tool:
                tools.append(finding.tool)
    return list(groups.values())
