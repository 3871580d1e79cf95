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
    """The id of the check, such as `authorization`."""
    category: str
    """The category that the check belongs to."""
    severity: Severity
    """How serious it is."""
    tool: str | None = None
    """The tool at fault. Absent if the finding is about the whole blueprint."""
    message: str
    """What is wrong."""
    recommendation: str
    """How to fix it."""


class CategoryScore(Reply, kw_only=True):
    """One category's part of the score."""

    name: str
    """The category's name."""
    earned: int
    """Its points: `budget` minus `deduction`."""
    budget: int
    """The most points that it can earn."""
    deduction: int
    """The points that its findings subtract."""
    findings: int
    """The number of its findings."""


class SeverityCounts(Reply, kw_only=True):
    critical: int
    """The number of critical findings."""
    high: int
    """The number of findings of high severity."""
    medium: int
    """The number of findings of medium severity."""
    low: int
    """The number of findings of low severity."""


class AuditChanges(Reply, kw_only=True):
    """Changes since the audit of the previous blueprint version."""

    previous_version: int
    """The blueprint version that it is compared with."""
    previous_score: int
    """That version's score, from 0 to 100."""
    previous_checks_version: int | None = None
    """If this is not the audit's `checks_version`, the differences may come from the checks."""
    fixed: list[Finding]
    """Findings that only the previous audit has."""
    new: list[Finding]
    """Findings that only this audit has."""


class Drift(Reply, kw_only=True):
    """How the tools that runs called under this blueprint version differ from its own."""

    undeclared_tools: list[str]
    """Tools that were called, and are not in the blueprint."""
    unused_tools: list[str]
    """Tools that are in the blueprint, and were not called."""


class Assessment(Reply, kw_only=True):
    """The score and findings of one blueprint."""

    score: int
    """From 0 to 100: the sum of the categories' points, unless `note` caps it."""
    label: AuditLabel
    """The score's band."""
    note: str | None = None
    """Why the score is capped at 60, if it is."""
    checks: int
    """The number of checks that applied."""
    tools: int
    """The number of tools in the blueprint."""
    categories: list[CategoryScore]
    """The points of each category."""
    severities: SeverityCounts
    """The number of findings of each severity."""
    findings: list[Finding]
    """The faults that the checks found."""


class Audit(Assessment, kw_only=True):
    """A blueprint's audit."""

    agent_name: str
    """The agent that the blueprint describes."""
    version: int | None
    """The blueprint's version, from 1. Null for a dry run."""
    checks_version: int | None = None
    """The version of the checks that made it. Only older servers leave it out."""
    changes: AuditChanges | None
    """What differs from the previous version's audit. Null for a first version."""
    drift: Drift
    """How the tools that runs called differ from the blueprint's."""
    dashboard_url: str | None
    """The audit's page in the dashboard. Null for a dry run of a new agent."""
    created_at: datetime | None = None
    """When this version was stored."""


class BlueprintVersion(Reply, kw_only=True):
    """A stored version of a blueprint."""

    agent_name: str
    """The agent that it describes."""
    version: int
    """Its version, from 1."""
    created_at: datetime
    """When it was stored."""
    blueprint: Any
    """The uploaded document, with secrets masked."""


class PutBlueprintQuery(Request, kw_only=True):
    dry_run: bool = False
    """Audit the blueprint, and store nothing."""


class VersionQuery(Request, kw_only=True):
    version: Annotated[int, Meta(ge=1, le=2**31 - 1)] | None = None
    """The blueprint's version. By default the latest."""
