"""Queries that read workspaces, API keys and agents, and create a workspace."""

from collections.abc import Mapping
from datetime import datetime

from runtally.contract.workspaces import Agent
from runtally.engine.postgres.database import Session, decode, decode_list
from runtally.engine.postgres.statements import statement
from runtally.models.workspaces import KeyState, WorkspaceState


class ListedWorkspace(WorkspaceState, kw_only=True):
    workspace_id: str


async def create_workspace(session: Session, workspace_id: str, name: str, plan: str) -> None:
    await session.rows("create_workspace", workspace_id=workspace_id, name=name, plan=plan)


async def read_workspace(session: Session, workspace_id: str) -> WorkspaceState | None:
    """Reads a workspace. `held` excludes expired holds, even before the reaper closes them."""
    row = await session.row("read_workspace", workspace_id=workspace_id)
    if row is None:
        return None
    workspace = decode(WorkspaceState, row[0])
    workspace.held -= int(row[1])
    return workspace


async def list_workspaces(session: Session) -> list[ListedWorkspace]:
    return decode_list(ListedWorkspace, await session.value("list_workspaces"))


async def find_keys(
    session: Session, workspaces: Mapping[str, str]
) -> dict[str, tuple[KeyState, float | None]]:
    """Finds valid keys by hash, each with the seconds until it expires.

    `workspaces` maps each key hash to its workspace id.
    """
    lookups = ({"workspace_id": id_, "key_hash": key_hash} for key_hash, id_ in workspaces.items())
    rows = await session.rows_for_each("find_key", lookups)
    keys = ((decode(KeyState, document), left_s) for document, left_s in rows)
    return {key.key_hash: (key, left_s) for key, left_s in keys}


async def list_keys(
    session: Session, workspace_id: str, after: tuple[datetime, str], limit: int
) -> list[KeyState]:
    document = await session.value(
        "list_keys", workspace_id=workspace_id, at=after[0], id=after[1], limit=limit
    )
    return decode_list(KeyState, document)


async def read_agent(session: Session, workspace_id: str, agent_id: str) -> Agent | None:
    query = statement("describe_agents", agents="agent_by_id")
    document = await session.value(query, workspace_id=workspace_id, agent_id=agent_id)
    return next(iter(decode_list(Agent, document)), None)


async def has_agent(
    session: Session, workspace_id: str, agent_id: str, customer: str | None = None
) -> bool:
    """With a customer, whether it has a run of the agent."""
    query = "agent_by_id" if customer is None else "agent_of_customer"
    return bool(
        await session.rows(query, workspace_id=workspace_id, agent_id=agent_id, customer=customer)
    )


async def list_agents(session: Session, workspace_id: str, after: str, limit: int) -> list[Agent]:
    query = statement("describe_agents", agents="agents_after")
    document = await session.value(query, workspace_id=workspace_id, after=after, limit=limit)
    return decode_list(Agent, document)


async def agent_names(session: Session, workspace_id: str, customer: str | None) -> list[str]:
    query = "agent_names" if customer is None else "agent_names_of_customer"
    rows = await session.rows(query, workspace_id=workspace_id, customer=customer)
    return [name for (name,) in rows]
