"""Operator actions, which run directly against the database and need no API key."""

from uuid import uuid4

from runtally.contract import limits
from runtally.contract.codec.json_text import storable
from runtally.contract.errors import AmbiguousId, InvalidRequest, NotFound
from runtally.contract.workspaces import CreateKey, Key, Scope, UpdateWorkspace, Workspace
from runtally.engine.service import Service
from runtally.features.workspaces import queries
from runtally.features.workspaces.rules.settings import workspace_view
from runtally.features.workspaces.service import key_command, update_command


async def create_workspace(service: Service, name: str, plan: str | None = None) -> tuple[str, str]:
    """Creates a workspace, and returns its id and an admin API key."""
    name = name.strip()
    if not 0 < len(name) <= limits.IDENTIFIER_CHARS or storable(name) != name:
        raise InvalidRequest(f"A workspace name must be 1 to {limits.IDENTIFIER_CHARS} characters.")
    plan = _require_plan(service, plan or service.plans.default_plan)
    workspace_id = str(uuid4())
    async with service.database.writing() as session:
        await queries.create_workspace(session, workspace_id, name, plan)
    key = await issue_key(service, workspace_id, CreateKey(name="admin", scope=Scope.ADMIN))
    assert key.api_key is not None
    return workspace_id, key.api_key


async def list_workspaces(service: Service) -> list[Workspace]:
    async with service.database.reading() as session:
        listed = await queries.list_workspaces(session)
    return [workspace_view(workspace.workspace_id, workspace) for workspace in listed]


async def find_workspace(service: Service, id_or_name: str) -> Workspace:
    workspaces = await list_workspaces(service)
    found = [
        each for each in workspaces if id_or_name.lower() == each.id or id_or_name == each.name
    ]
    if not found:
        raise NotFound(f"No workspace has the id or name {id_or_name!r}.")
    if len(found) > 1:
        ids = ", ".join(workspace.id for workspace in found)
        raise AmbiguousId(
            f"Several workspaces are called {id_or_name!r}. Use one of their ids: {ids}."
        )
    return found[0]


async def set_workspace(
    service: Service, workspace_id: str, settings: UpdateWorkspace, plan: str | None = None
) -> Workspace:
    command = update_command(settings, plan and _require_plan(service, plan))
    return (await service.writer.submit(workspace_id, command)).value


async def issue_key(service: Service, workspace_id: str, body: CreateKey) -> Key:
    return (await service.writer.submit(workspace_id, key_command(workspace_id, body))).value


def _require_plan(service: Service, plan: str) -> str:
    if plan not in service.plans.plans:
        raise InvalidRequest(
            f"There is no plan {plan!r}. The plans are: {', '.join(service.plans.plans)}. "
            "RUNTALLY_PLANS names the file that defines them."
        )
    return plan
