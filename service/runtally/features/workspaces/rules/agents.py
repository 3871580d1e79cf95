"""Resolves agent names to ids, and registers and archives agents."""

import re
import unicodedata
from functools import lru_cache
from uuid import UUID, uuid5

from runtally.contract import limits
from runtally.contract.base import UUID_PATTERN
from runtally.contract.errors import InvalidRequest, NotFound
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.workspaces.rules import plans
from runtally.models.workspaces import AgentState

is_uuid = re.compile(UUID_PATTERN).match


def fold_name(name: str) -> str:
    """Normalizes an agent's name for case-insensitive comparison."""
    return unicodedata.normalize("NFC", name.strip().casefold())


@lru_cache(maxsize=4_096)
def agent_id_of(workspace_id: str, agent: str) -> str:
    """Returns the id for an agent's name or id. It is derived from the name, with no lookup."""
    name = agent.strip()
    if is_uuid(name):
        return name.lower()
    if not 0 < len(name) <= limits.IDENTIFIER_CHARS or "/" in name or "\0" in name:
        raise InvalidRequest(
            f"`agent` must be a UUID, or a name of 1 to {limits.IDENTIFIER_CHARS} characters "
            "without `/` or NUL."
        )
    return str(uuid5(UUID(workspace_id), fold_name(name)))


def resolve_agent(uow: UnitOfWork, agent: str) -> AgentState:
    """Returns the agent that a write names, checking the plan's limit if it is not active.

    A new agent is not saved until it is passed to `register_agent`.
    """
    found = find_agent(uow, agent)
    if found.archived_at is not None:
        plans.check_agent_limit(uow)
    return found


def find_agent(uow: UnitOfWork, agent: str) -> AgentState:
    """The same, whatever the plan's limit."""
    agent_id = agent_id_of(uow.workspace_id, agent)
    existing = uow.get(AgentState, agent_id)
    if existing is None and is_uuid(agent.strip()):
        raise NotFound(f"No agent has the id {agent_id}. To register an agent, send its name.")
    # A new agent starts as archived, so that registering it is the same as unarchiving.
    return existing or AgentState(
        id=agent_id,
        name=agent.strip(),
        folded_name=fold_name(agent),
        created_at=uow.now,
        archived_at=uow.now,
    )


def register_agent(uow: UnitOfWork, agent: AgentState) -> None:
    if agent.archived_at is not None:
        agent.archived_at = None
        uow.workspace.active_agents += 1
        uow.save(agent)


def archive_agent(uow: UnitOfWork, agent_id: str) -> str:
    agent = uow.get(AgentState, agent_id)
    if agent is None:
        raise NotFound(f"No agent has the id {agent_id}.")
    if agent.archived_at is None:
        agent.archived_at = uow.now
        uow.workspace.active_agents -= 1
    return agent_id
