"""Runs the checks on a blueprint, and scores what they find."""

from collections import Counter, defaultdict

from runtally.contract.audits import (
    Assessment,
    AuditLabel,
    CategoryScore,
    Finding,
    Severity,
    SeverityCounts,
)
from runtally.features.audits.rules.blueprint import ParsedBlueprint
from runtally.features.audits.rules.checks import AUTHORIZATION, CHECKS, Category

# Raise it whenever any blueprint would get another audit, from a change to the reader too.
CHECKS_VERSION = 2

DEDUCTIONS = {Severity.CRITICAL: 15, Severity.HIGH: 8, Severity.MEDIUM: 3, Severity.LOW: 1}
BUDGETS = {
    Category.SECURITY: 50,
    Category.RELIABILITY: 25,
    Category.SYSTEM_DESIGN: 15,
    Category.TOOL_QUALITY: 10,
}
MAX_RED_SCORE = 30
MAX_YELLOW_SCORE = 60
MAX_FINDINGS_PER_CHECK = 1_000
# A fault that every tool repeats is one fault, so the score must not follow the number of tools.
MAX_DEDUCTIONS_PER_CHECK = 2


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
    if reason := _reason_to_cap(findings):
        note = f"The score is capped at {MAX_YELLOW_SCORE} because of {reason}."
        if score > MAX_YELLOW_SCORE:
            note += f" The categories add up to {score}."
            score = MAX_YELLOW_SCORE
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


def _reason_to_cap(findings: list[Finding]) -> str | None:
    """Returns why the blueprint cannot be green, however good the rest of it is."""
    if any(finding.severity is Severity.CRITICAL for finding in findings):
        return "a critical finding"
    writers = sum(f.check == AUTHORIZATION and f.severity is Severity.HIGH for f in findings)
    if writers > MAX_DEDUCTIONS_PER_CHECK:
        return f"{writers:,} tools that may write without authorization"
    return None


def _category_score(category: Category, findings: list[Finding]) -> CategoryScore:
    """`findings` are sorted, the most severe first."""
    costs = defaultdict[str, list[int]](list)
    for finding in findings:
        if finding.category == category:
            costs[finding.check].append(DEDUCTIONS[finding.severity])
    budget = BUDGETS[category]
    deduction = min(sum(sum(each[:MAX_DEDUCTIONS_PER_CHECK]) for each in costs.values()), budget)
    return CategoryScore(
        name=category.value,
        earned=budget - deduction,
        budget=budget,
        deduction=deduction,
        findings=sum(map(len, costs.values())),
    )
