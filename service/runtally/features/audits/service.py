"""Stores blueprints, and returns them and their audits."""

import msgspec
from msgspec.structs import asdict

from runtally.contract import limits
from runtally.contract.audits import Audit, BlueprintVersion
from runtally.contract.errors import InvalidRequest, NotFound
from runtally.contract.workspaces import Scope
from runtally.engine.commands import Command
from runtally.engine.postgres.database import Session
from runtally.engine.service import Caller
from runtally.features.audits import queries
from runtally.features.audits.reader.blueprint import read_blueprint
from runtally.features.audits.rules.comparison import changes_since, drift_between
from runtally.features.audits.rules.score import CHECKS_VERSION
from runtally.features.audits.rules.versions import AuditedBlueprint, audit_blueprint, store_version
from runtally.features.workspaces.agents import require_agent
from runtally.features.workspaces.rules.agents import agent_id_of, is_uuid
from runtally.models.blueprints import AuditRecord
from runtally.models.workspaces import AgentState

# A larger blueprint is parsed in a child process, as each KiB can take a millisecond.
MAX_INLINE_BYTES = 32 * limits.KIB


class NoBlueprint(NotFound):
    """The agent exists, but has no blueprint yet."""


async def upload_blueprint(caller: Caller, agent: str | None, content: bytes) -> Audit:
    """Stores and audits a JSON or YAML blueprint. `agent` defaults to its `agent_name`."""
    caller.require(Scope.WRITE)
    blueprint = await _audit(caller, content)
    name = _agent_name(agent, blueprint)
    agent_id = agent_id_of(caller.workspace_id, name)
    command = Command(lambda uow: str(store_version(uow, name, blueprint)), lambda _, n: int(n))
    outcome = await caller.submit(command, "blueprint", agent_id, blueprint.digest)
    return await get_audit(caller, agent_id, outcome.value)


async def preview_blueprint(caller: Caller, agent: str | None, content: bytes) -> Audit:
    """Audits a blueprint and compares it with the latest version, without storing it."""
    blueprint = await _audit(caller, content)
    record = msgspec.json.decode(blueprint.audit, type=AuditRecord)
    name = (agent or blueprint.agent_name or "").strip()
    async with caller.database.snapshot() as session:
        owner = None
        if is_uuid(name):
            await require_agent(session, caller, name)
        if name:
            agent_id = agent_id_of(caller.workspace_id, name)
            owner = await queries.read_owner(session, caller.workspace_id, agent_id)
        if owner is None:
            return _standalone_audit(record, name or "unnamed")
        latest = owner.blueprint_version or 0
        return await _audit_with_history(session, caller, owner, record, latest, latest)


async def get_audit(caller: Caller, agent: str, version: int | None = None) -> Audit:
    async with caller.database.snapshot() as session:
        owner, version = await _require_version(session, caller, agent, version)
        record, checks_version, created_at = await queries.read_audit(
            session, caller.workspace_id, owner.id, version
        )
        audit = await _audit_with_history(session, caller, owner, record, version - 1, version)
    audit.version, audit.checks_version, audit.created_at = version, checks_version, created_at
    return audit


async def get_blueprint(caller: Caller, agent: str, version: int | None = None) -> BlueprintVersion:
    async with caller.database.snapshot() as session:
        owner, version = await _require_version(session, caller, agent, version)
        document, at = await queries.read_document(session, caller.workspace_id, owner.id, version)
    return BlueprintVersion(
        agent_name=owner.name, version=version, created_at=at, blueprint=document
    )


async def _audit(caller: Caller, content: bytes) -> AuditedBlueprint:
    # YAML aliases can expand a small file into a large document.
    if len(content) > MAX_INLINE_BYTES or (b"&" in content and b"*" in content):
        return await caller.offload(_read_and_audit, content)
    return _read_and_audit(content)


def _read_and_audit(content: bytes) -> AuditedBlueprint:
    return audit_blueprint(read_blueprint(content))


def _agent_name(agent: str | None, blueprint: AuditedBlueprint) -> str:
    name = agent or blueprint.agent_name
    if name is None:
        raise InvalidRequest(
            "The blueprint names no agent. Set `agent_name` in the blueprint or in the request."
        )
    return name


async def _require_version(
    session: Session, caller: Caller, agent: str, version: int | None
) -> tuple[AgentState, int]:
    agent_id = await require_agent(session, caller, agent)
    owner = await queries.read_owner(session, caller.workspace_id, agent_id)
    if owner is None or owner.blueprint_version is None:
        raise NoBlueprint(
            f"The agent {agent!r} has no blueprint yet. Upload one with "
            "PUT /v1/agents/{agent}/blueprint, or `runtally audit FILE --agent NAME`."
        )
    if version is not None and version > owner.blueprint_version:
        raise NotFound(f"There is no version {version}. The latest is {owner.blueprint_version}.")
    return owner, version or owner.blueprint_version


def _standalone_audit(record: AuditRecord, agent_name: str) -> Audit:
    return Audit(
        **asdict(record.assessment),
        agent_name=agent_name,
        version=None,
        checks_version=CHECKS_VERSION,
        changes=None,
        drift=drift_between(record.tool_names, ()),
        dashboard_url=None,
    )


async def _audit_with_history(
    session: Session,
    caller: Caller,
    owner: AgentState,
    record: AuditRecord,
    previous_version: int,
    drift_version: int,
) -> Audit:
    """Builds the audit with its changes and drift. A version of 0 means there is none."""
    audit = _standalone_audit(record, owner.name)
    audit.dashboard_url = f"{caller.base_url}/dashboard/agents/{owner.id}"
    if previous_version:
        previous = await queries.read_audit(
            session, caller.workspace_id, owner.id, previous_version
        )
        audit.changes = changes_since(
            previous_version, previous.record.assessment, record.assessment
        )
        audit.changes.previous_checks_version = previous.checks_version
    reported = await queries.reported_tools(
        session, caller.workspace_id, owner.id, drift_version, record.tool_names
    )
    audit.drift = drift_between(record.tool_names, reported)
    return audit
