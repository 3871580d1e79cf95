"""Queries that read blueprints and their audits."""

from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from runtally.engine.postgres.database import Session, decode
from runtally.models.blueprints import AuditRecord
from runtally.models.workspaces import AgentState

MAX_UNDECLARED_TOOLS = 1_000


class StoredAudit(NamedTuple):
    record: AuditRecord
    checks_version: int
    created_at: datetime


async def read_owner(session: Session, workspace_id: str, agent_id: str) -> AgentState | None:
    document = await session.value("blueprint_owner", workspace_id=workspace_id, agent_id=agent_id)
    return decode(AgentState, document) if document else None


async def read_audit(
    session: Session, workspace_id: str, agent_id: str, version: int
) -> StoredAudit:
    audit, checks_version, created_at = await session.row(
        "read_audit", workspace_id=workspace_id, agent_id=agent_id, version=version
    )
    return StoredAudit(decode(AuditRecord, audit), checks_version, created_at)


async def read_document(
    session: Session, workspace_id: str, agent_id: str, version: int
) -> tuple[Any, datetime]:
    document, created_at = await session.row(
        "read_blueprint", workspace_id=workspace_id, agent_id=agent_id, version=version
    )
    return msgspec.json.decode(document), created_at


async def reported_tools(
    session: Session, workspace_id: str, agent_id: str, version: int, declared: list[str]
) -> list[str]:
    rows = await session.rows(
        "reported_tools",
        workspace_id=workspace_id,
        agent_id=agent_id,
        version=version,
        declared=declared,
        undeclared_limit=MAX_UNDECLARED_TOOLS,
    )
    return [name for (name,) in rows]
