"""Runs the checks on a blueprint, and scores what they find."""

from collections import Counter

from runtally.contract.audits import (
    Assessment,
    AuditLabel,
    CategoryScore,
    Finding,
    Severity,
    SeverityCounts,
)
from runtally.features.audits.rules.blueprint import ParsedBlueprint
from runtally.features.audits.rules.checks import CHECKS, Category

DEDUCTIONS = {Severity.CRITICAL: 15, Severity.HIGH: 8, Severity.MEDIUM: 3, Severity.LOW: 1}
BUDGETS = {
    Category.SECURITY: 50,
    Category.RELIABILITY: 25,
    Category.SYSTEM_DESIGN: 15,
    Category.TOOL_QUALITY: 10,
}
MAX_RED_SCORE = 30
MAX_YELLOW_SCORE = 60
MAX_FINDINGS_PER_CHECK = 1_000  # far more than it takes to use up any budget


def assess(blueprint: ParsedBlueprint) -> Assessment:
    findings: list[Finding] = []
    checks = 0
    for id_, (check, category) in CHECKS.items():
        results = list(check(blueprint))
        checks += bool(results)
        findings += [
            Finding(check=id_, category=category.value, **violation._asdict())
            for violation in list(filter(None, results))[:MAX_FINDINGS_PER_CHECK]
        ]
    findings.sort(key=lambda finding: -DEDUCTIONS[finding.severity])

    categories = [_category_score(category, findings) for category in Category]
    counts = Counter(finding.severity for finding in findings)
    score, note = sum(category.earned for category in categories), None
    if counts[Severity.CRITICAL]:
        score = min(score, MAX_YELLOW_SCORE)
        note = f"The score is capped at {MAX_YELLOW_SCORE} because of a critical finding."
    return Assessment(
        score=score,
        label=label_of(score),
        note=note,
        checks=checks,
        tools=len(blueprint.tools),
        categories=categories,
        severities=SeverityCounts(**{severity.value: counts[severity] for severity in Severity}),
        findings=findings,
    )


def label_of(score: int) -> AuditLabel:
    if score <= MAX_RED_SCORE:
        return AuditLabel.RED
    return AuditLabel.YELLOW if score <= MAX_YELLOW_SCORE else AuditLabel.GREEN


def _category_score(category: Category, findings: list[Finding]) -> CategoryScore:
    costs = [DEDUCTIONS[finding.severity] for finding in findings if finding.category == category]
    budget = BUDGETS[category]
    deduction = min(sum(costs), budget)
    return CategoryScore(
        name=category.value,
        earned=budget - deduction,
        budget=budget,
        deduction=deduction,
        findings=len(costs),
    )
