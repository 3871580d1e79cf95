"""Sets, lists and removes the marks on an agent's tests."""

from functools import partial

from runtally.contract.base import Page, PageQuery
from runtally.contract.codec.cursors import page_of
from runtally.contract.errors import InvalidRequest, NotFound
from runtally.contract.marks import MarkedTest, MarkTest, UnmarkTest
from runtally.contract.verdicts import AgentTestsQuery
from runtally.engine.commands import Command, Outcome, no_reply
from runtally.engine.service import Caller
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.gate.branch_history import find_branch_history
from runtally.features.gate.facts import search_names
from runtally.features.gate.loading import history_executor
from runtally.features.gate.queries.marks import active_marks
from runtally.features.gate.rules import marking as rules
from runtally.features.gate.rules.names import find_named, is_truncated
from runtally.features.gate.rules.stored_ids import bytes_of
from runtally.features.results.fingerprints import hash_test
from runtally.features.results.rules.naming import stored_form
from runtally.features.workspaces.agents import require_agent
from runtally.features.workspaces.rules.agents import agent_id_of, is_uuid
from runtally.models.marks import StoredMark

_NO_SUCH_ID = "This agent has no mark with this id."
_NOT_MARKED = (
    "This test has no mark. Give the `suite`, `name` and `variant` that it was marked with."
)


async def mark_test(caller: Caller, agent: str, body: MarkTest) -> Outcome[MarkedTest]:
    """The outcome is not fresh if the test already had this very mark."""
    test_id = await _identify(caller, agent, body.suite, body.name)
    command = Command(
        lambda uow: rules.set_mark(uow, agent, test_id, body),
        _reply,
        size_bytes=len(body.name) + len(body.suite or "") + len(body.reason),
    )
    outcome = await caller.submit(command, "mark", agent_id_of(caller.workspace_id, agent), body)
    return Outcome(outcome.value.value, outcome.fresh and outcome.value.fresh)


async def unmark_test(caller: Caller, agent: str, test: UnmarkTest) -> None:
    if test.name is None:
        raise InvalidRequest("Missing field `name`: the name of the test whose mark to remove.")
    agent_id = await _require_agent(caller, agent)
    test_id = await _identify(caller, agent, test.suite, test.name)
    await _remove(caller, agent_id, rules.mark_id_of(agent_id, test_id, test.variant), _NOT_MARKED)


async def delete_mark(caller: Caller, agent: str, mark_id: str) -> None:
    agent_id = await _require_agent(caller, agent)
    if not is_uuid(mark_id):
        raise NotFound(_NO_SUCH_ID)
    await _remove(caller, agent_id, mark_id.lower(), _NO_SUCH_ID)


async def list_marks(caller: Caller, agent: str, query: PageQuery) -> Page[MarkedTest]:
    """Lists the active marks, newest first."""
    async with caller.database.reading() as session:
        agent_id = await require_agent(session, caller, agent)
        marks = await active_marks(session, caller.workspace_id, agent_id)
    scope = ("marks", caller.workspace_id, agent_id)
    return page_of(map(_view, marks), query, _position, tuple[float, str], *scope)


async def _identify(caller: Caller, agent: str, suite: str | None, name: str) -> str:
    """Returns a test's id. Its hash is of the whole name, so a truncated one is looked up."""
    if not (is_truncated(name) or is_truncated(suite or "")):
        return hash_test(suite, name).hex()
    history = await find_branch_history(caller, agent, AgentTestsQuery())
    async with history_executor(caller, history.attempts) as execute:
        attempts = await history.read_outcomes(caller)
        named = await search_names(caller, execute, attempts, partial(find_named, name))
    ids = {test.id for test in named if (test.suite or "") == stored_form(suite or "")}
    if len(ids) != 1:
        raise InvalidRequest(
            f"This name or suite is truncated, and {len(ids)} tests in the agent's history start "
            "that way. Send it whole."
        )
    return bytes_of(ids.pop()).hex()


async def _require_agent(caller: Caller, agent: str) -> str:
    async with caller.database.reading() as session:
        return await require_agent(session, caller, agent)


async def _remove(caller: Caller, agent_id: str, mark_id: str, missing: str) -> None:
    command = Command(lambda uow: rules.remove_mark(uow, agent_id, mark_id, missing), no_reply)
    await caller.submit(command, "unmark", mark_id)


def _reply(uow: UnitOfWork, mark_id: str) -> Outcome[MarkedTest]:
    mark = uow.get(StoredMark, mark_id)
    if mark is None:  # not loaded yet
        raise NotFound(_NO_SUCH_ID)
    return Outcome(_view(mark), fresh=mark.marked_at == uow.now)


def _position(mark: MarkedTest) -> tuple[float, str]:
    return -mark.marked_at.timestamp(), mark.id


def _view(mark: StoredMark) -> MarkedTest:
    return MarkedTest(
        id=mark.id,
        suite=mark.suite,
        name=mark.name,
        variant=mark.variant or None,
        mark=mark.mark,
        reason=mark.reason,
        marked_at=mark.marked_at,
        expires_at=mark.expires_at,
    )
