"""Workspace, keys and agents"""

from runtally.contract.base import Page, PageQuery
from runtally.contract.workspaces import Agent, CreateKey, Key, Scope, UpdateWorkspace, Workspace
from runtally.engine.commands import Outcome
from runtally.engine.service import Caller
from runtally.features.workspaces import agents
from runtally.features.workspaces import service as workspaces
from runtally.http.routing import route


@route("get_workspace", "GET", "/v1/workspace", Scope.READ)
async def get_workspace(caller: Caller) -> Workspace:
    """Read the key's workspace: its balance and its settings."""
    return await workspaces.get_workspace(caller)


@route("update_workspace", "PATCH", "/v1/workspace", Scope.ADMIN)
async def update_workspace(caller: Caller, body: UpdateWorkspace) -> Workspace:
    """Change the workspace's settings."""
    return await workspaces.update_workspace(caller, body)


@route("create_key", "POST", "/v1/keys", Scope.ADMIN)
async def create_key(caller: Caller, body: CreateKey) -> Outcome[Key]:
    """Create a key. Only this reply shows its secret."""
    return await workspaces.create_key(caller, body)


@route("list_keys", "GET", "/v1/keys", Scope.ADMIN)
async def list_keys(caller: Caller, query: PageQuery) -> Page[Key]:
    """List the keys in use, oldest first."""
    return await workspaces.list_keys(caller, query)


@route("revoke_key", "DELETE", "/v1/keys/{key}", Scope.ADMIN)
async def revoke_key(caller: Caller, key: str) -> None:
    """Revoke a key. It stops working on every replica within 5 s."""
    await workspaces.revoke_key(caller, key)


@route("list_agents", "GET", "/v1/agents", Scope.READ)
async def list_agents(caller: Caller, query: PageQuery) -> Page[Agent]:
    """List the agents that are not archived, by name."""
    return await agents.list_agents(caller, query)


@route("get_agent", "GET", "/v1/agents/{agent}", Scope.READ)
async def get_agent(caller: Caller, agent: str) -> Agent:
    """Read one agent, by its name or its id."""
    return await agents.get_agent(caller, agent)


@route("archive_agent", "DELETE", "/v1/agents/{agent}", Scope.ADMIN)
async def archive_agent(caller: Caller, agent: str) -> None:
    """Archive an agent until a write names it again. Its runs and charges stay."""
    await agents.archive_agent(caller, agent)
