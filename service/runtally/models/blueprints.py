"""Stored blueprint versions and their audits."""

from datetime import datetime
from typing import ClassVar

from msgspec import Raw, Struct

from runtally.contract.audits import Assessment
from runtally.models.records import Record


class AuditRecord(Struct, kw_only=True):
    """The stored part of a version's audit. Changes and drift are computed on read."""

    assessment: Assessment
    tool_names: list[str]


class BlueprintRecord(Record, kw_only=True):
    """A blueprint version. The writer loads it without `document` and `audit`, which are large."""

    table: ClassVar[str] = "blueprints"

    agent_id: str
    version: int
    digest: str
    checks_version: int
    created_at: datetime
    document: Raw = Raw()
    audit: Raw = Raw()  # JSON: an `AuditRecord`

    @property
    def identity(self) -> str:
        return blueprint_key(self.agent_id, self.version)


def blueprint_key(agent_id: str, version: int) -> str:
    return f"{agent_id}:{version}"
