"""Rules that set and remove the mark of a test."""

from uuid import UUID, uuid5

from msgspec.structs import replace

from runtally.contract.errors import InvalidRequest, NotFound
from runtally.contract.marks import MARKS_PER_AGENT, MarkTest
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.results.rules.naming import stored_form
from runtally.features.workspaces.rules.agents import register_agent, resolve_agent
from runtally.models.marks import ActiveMarkIds, StoredMark


def mark_id_of(agent_id: str, test_id: str, variant: str | None) -> str:
    """Derives a mark's id, so that a test has one row however often it is marked. Never change."""
    return str(uuid5(UUID(agent_id), f"{test_id}:{variant or ''}"))


def set_mark(uow: UnitOfWork, agent_name: str, test_id: str, body: MarkTest) -> str:
    """Marks a test, unless it already has this very mark, and returns the mark's id."""
    now = uow.tick()
    if body.expires_at is not None and body.expires_at <= now:
        raise InvalidRequest(
            f"`expires_at` is in the past: it is now {now:%Y-%m-%d %H:%M:%S} UTC. Give a later "
            "time, or omit it for a mark that does not expire."
        )
    agent = resolve_agent(uow, agent_name)
    mark = StoredMark(
        id=mark_id_of(agent.id, test_id, body.variant),
        agent_id=agent.id,
        test_id=test_id,
        variant=body.variant or "",
        suite=stored_form(body.suite) if body.suite else None,
        name=stored_form(body.name),
        mark=body.mark,
        reason=body.reason,
        marked_at=now,
        expires_at=body.expires_at,
    )
    stored = uow.get(StoredMark, mark.id)
    if len(_active_ids(uow, agent.id) | {mark.id}) > MARKS_PER_AGENT:
        raise InvalidRequest(
            f"This agent has {MARKS_PER_AGENT:,} marked tests, which is the limit. "
            "Remove a mark first."
        )
    register_agent(uow, agent)
    if stored is None or replace(stored, marked_at=now) != mark:
        uow.save(mark)
        uow.emit("test.marked", agent_id=agent.id)
    return mark.id


def remove_mark(uow: UnitOfWork, agent_id: str, mark_id: str, missing: str) -> str:
    """Removes a mark. One that is already removed or expired is no error, so a retry is safe."""
    stored = uow.get(StoredMark, mark_id)
    if stored is None or stored.agent_id != agent_id:
        raise NotFound(missing)
    if stored.is_active(uow.now):
        stored.removed_at = uow.now
        uow.emit("test.unmarked", agent_id=agent_id)
    return mark_id


def _active_ids(uow: UnitOfWork, agent_id: str) -> set[str]:
    """Returns the ids of the agent's active marks, including this batch's changes."""
    stored = uow.get(ActiveMarkIds, agent_id)
    ids = set(stored.ids if stored else ())
    for mark in uow.in_use(StoredMark, lambda mark: mark.agent_id == agent_id):
        if mark.is_active(uow.now):
            ids.add(mark.id)
        else:
            ids.discard(mark.id)
    return ids
