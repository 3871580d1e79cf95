"""Blueprints and their audits."""

from runtally.contract.audits import Audit, BlueprintVersion, PutBlueprintQuery, VersionQuery
from runtally.contract.workspaces import Scope
from runtally.engine.service import Caller
from runtally.features.audits import service as audits
from runtally.http.body_schemas import BLUEPRINT
from runtally.http.routing import route


@route("upload_blueprint", "PUT", "/v1/agents/{agent}/blueprint", Scope.READ, reads=BLUEPRINT)
async def upload_blueprint(
    caller: Caller, agent: str, query: PutBlueprintQuery, body: bytes
) -> Audit:
    """Store a blueprint, in JSON or YAML, as the agent's next version, and audit it.

    Unchanged content creates no new version, unless the checks have changed since. Storing needs
    a key of scope `write`; `dry_run=true` stores nothing.
    """
    upload = audits.preview_blueprint if query.dry_run else audits.upload_blueprint
    return await upload(caller, agent, body)


@route("get_blueprint", "GET", "/v1/agents/{agent}/blueprint", Scope.READ)
async def get_blueprint(caller: Caller, agent: str, query: VersionQuery) -> BlueprintVersion:
    """Read a stored blueprint, with its secrets masked."""
    return await audits.get_blueprint(caller, agent, query.version)


@route("get_audit", "GET", "/v1/agents/{agent}/audit", Scope.READ)
async def get_audit(caller: Caller, agent: str, query: VersionQuery) -> Audit:
    """Read a blueprint's audit, with its changes and its drift from what runs called."""
    return await audits.get_audit(caller, agent, query.version)
