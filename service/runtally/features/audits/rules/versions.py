"""Stores a blueprint as its agent's next version."""

import msgspec
from msgspec import Raw, Struct

from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.audits.rules.blueprint import BlueprintFile
from runtally.features.audits.rules.score import CHECKS_VERSION, assess
from runtally.features.workspaces.rules.agents import register_agent, resolve_agent
from runtally.models.blueprints import AuditRecord, BlueprintRecord, blueprint_key


class AuditedBlueprint(Struct, kw_only=True):
    """A blueprint and its audit, computed before taking the lock as it needs no stored data."""

    agent_name: str | None
    digest: str
    document: bytes
    score: int
    audit: bytes  # JSON: an `AuditRecord`


def audit_blueprint(file: BlueprintFile) -> AuditedBlueprint:
    assessment = assess(file.blueprint)
    names = [tool.name for tool in file.blueprint.tools]
    return AuditedBlueprint(
        agent_name=file.blueprint.agent_name,
        digest=file.digest,
        document=file.document,
        score=assessment.score,
        audit=msgspec.json.encode(AuditRecord(assessment=assessment, tool_names=names)),
    )


def store_version(uow: UnitOfWork, agent_name: str, blueprint: AuditedBlueprint) -> int:
    """Stores a new version unless the latest would be repeated, and returns its number."""
    agent = resolve_agent(uow, agent_name)
    register_agent(uow, agent)
    if agent.blueprint_version is not None:
        latest = uow.get(BlueprintRecord, blueprint_key(agent.id, agent.blueprint_version))
        # During an upgrade, the latest may come from a replica with newer checks.
        if (
            latest is not None
            and latest.digest == blueprint.digest
            and latest.checks_version >= CHECKS_VERSION
        ):
            return latest.version
    agent.blueprint_version = (agent.blueprint_version or 0) + 1
    agent.audit_score = blueprint.score
    uow.save(
        BlueprintRecord(
            agent_id=agent.id,
            version=agent.blueprint_version,
            digest=blueprint.digest,
            checks_version=CHECKS_VERSION,
            created_at=uow.now,
            document=Raw(blueprint.document),
            audit=Raw(blueprint.audit),
        )
    )
    uow.emit("blueprint.audited", agent_id=agent.id)
    return agent.blueprint_version
