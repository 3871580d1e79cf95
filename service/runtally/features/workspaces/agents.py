"""Lists, reads and archives agents."""

from difflib import get_close_matches

from runtally.contract.base import Page, PageQuery
from runtally.contract.codec.cursors import read_cursor, write_cursor
from runtally.contract.errors import NotFound
from runtally.contract.runs import RunStatus
from runtally.contract.workspaces import Agent, Scope
from runtally.engine.commands import Command, no_reply
from runtally.engine.postgres.database import Session
from runtally.engine.service import Caller
from runtally.features.workspaces import queries
from runtally.features.workspaces.rules import agents as rules

_ZERO_COUNTS = dict.fromkeys((status.value for status in RunStatus), 0)


async def list_agents(caller: Caller, query: PageQuery) -> Page[Agent]:
    cursor_scope = ("agents", caller.workspace_id)
    after = "" if query.cursor is None else read_cursor(query.cursor, tuple[str], *cursor_scope)[0]
    async with caller.database.reading() as session:
        found = await queries.list_agents(session, caller.workspace_id, after, query.limit + 1)
    page = Page(items=[_with_all_counts(agent) for agent in found[: query.limit]])
    if len(found) > query.limit:
        page.next_cursor = write_cursor((rules.fold_name(page.items[-1].name),), *cursor_scope)
    return page


async def get_agent(caller: Caller, agent: str) -> Agent:
    agent_id = rules.agent_id_of(caller.workspace_id, agent)
    async with caller.database.reading() as session:
        found = await queries.read_agent(session, caller.workspace_id, agent_id)
        if found is None:
            raise await _agent_not_found(session, caller, agent)
    return _with_all_counts(found)


async def archive_agent(caller: Caller, agent: str) -> None:
    async with caller.database.reading() as session:
        agent_id = await require_agent(session, caller, agent)
    command = Command(lambda uow: rules.archive_agent(uow, agent_id), no_reply)
    await caller.submit(command, "archive", agent_id, scope=Scope.ADMIN)


async def require_agent(session: Session, caller: Caller, agent: str) -> str:
    """Resolves an agent's name or id. Raises `NotFound`, suggesting similar names, if unknown.

    A customer's key knows only the agents of its own runs.
    """
    agent_id = rules.agent_id_of(caller.workspace_id, agent)
    if not await queries.has_agent(session, caller.workspace_id, agent_id, caller.key.customer):
        raise await _agent_not_found(session, caller, agent)
    return agent_id


async def _agent_not_found(session: Session, caller: Caller, agent: str) -> NotFound:
    if rules.is_uuid(agent.strip()):
        return NotFound(f"No agent in this workspace has the id {agent.strip()}.")
    names = {
        rules.fold_name(name): name
        for name in await queries.agent_names(session, caller.workspace_id, caller.key.customer)
    }
    suggestions = [repr(names[match]) for match in get_close_matches(rules.fold_name(agent), names)]
    hint = (
        f"Did you mean {' or '.join(suggestions)}?"
        if suggestions
        else "An agent is registered by the first write that names it."
    )
    return NotFound(f"No agent in this workspace is called {agent!r}. {hint}")


def _with_all_counts(agent: Agent) -> Agent:
    agent.run_counts = _ZERO_COUNTS | agent.run_counts
    return agent
