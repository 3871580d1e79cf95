"""Blueprints, which describe agents, and their audits."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta

from runtally.contract.base import Choice, Reply, Request


class Severity(Choice):
    """From most to least severe."""

    CRITICAL = "critical"
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class AuditLabel(StrEnum):
    """The score's band: `RED` is 0 to 30, `YELLOW` 31 to 60, `GREEN` 61 to 100."""

    RED = "RED"
    YELLOW = "YELLOW"
    GREEN = "GREEN"


class Finding(Reply, kw_only=True):
    check: str
    category: str
    severity: Severity
    tool: str | None = None
    message: str
    recommendation: str


class CategoryScore(Reply, kw_only=True):
    """One category's points: `earned` is `budget` minus `deduction`. `findings` is a count."""

    name: str
    earned: int
    budget: int
    deduction: int
    findings: int


class SeverityCounts(Reply, kw_only=True):
    critical: int
    high: int
    medium: int
    low: int


class AuditChanges(Reply, kw_only=True):
    """Changes since the audit of the previous blueprint version.

    If `previous_checks_version` is not the audit's `checks_version`, the differences may come from
    the checks and not from the blueprint.
    """

    previous_version: int
    previous_score: int
    previous_checks_version: int | None = None
    fixed: list[Finding]
    new: list[Finding]


class Drift(Reply, kw_only=True):
    """Tools used but not declared, and declared but not used, under this blueprint version."""

    undeclared_tools: list[str]
    unused_tools: list[str]


class Assessment(Reply, kw_only=True):
    """The score and findings of one blueprint.

    `checks` is the number of applicable checks, and `tools` the number of tools in the blueprint.
    `note` says why the score is capped at 60, and so may be less than the categories' sum.
    """

    score: int
    label: AuditLabel
    note: str | None = None
    checks: int
    tools: int
    categories: list[CategoryScore]
    severities: SeverityCounts
    findings: list[Finding]


class Audit(Assessment, kw_only=True):
    """A blueprint's audit. A dry run has no `version`, nor a `dashboard_url` for a new agent.

    `checks_version` is the version of the checks that made it. Only older servers leave it out.
    """

    agent_name: str
    version: int | None
    checks_version: int | None = None
    changes: AuditChanges | None
    drift: Drift
    dashboard_url: str | None
    created_at: datetime | None = None


class BlueprintVersion(Reply, kw_only=True):
    """A stored version. `blueprint` is the uploaded document, with secrets masked."""

    agent_name: str
    version: int
    created_at: datetime
    blueprint: Any


class PutBlueprintQuery(Request, kw_only=True):
    dry_run: bool = False


class VersionQuery(Request, kw_only=True):
    """`version` defaults to the latest."""

    version: Annotated[int, Meta(ge=1, le=2**31 - 1)] | None = None
