"""Finds the builds behind a page of an agent's tests, or of one test's results."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property, partial
from typing import Annotated

from msgspec import Meta, Struct

from runtally.contract.base import Identifier
from runtally.contract.codec.cursors import read_cursor, write_cursor
from runtally.contract.result_history import ResultHistoryQuery
from runtally.contract.verdicts import DEFAULT_BASE_BRANCH, HISTORY_BUILDS, AgentTestsQuery
from runtally.engine.service import Caller
from runtally.features.gate.loading import MAX_HISTORY_RESULTS, keep_newest
from runtally.features.gate.queries import builds as queries
from runtally.features.gate.queries.builds import StoredAttempt
from runtally.features.gate.queries.marks import active_marks
from runtally.features.gate.rules.marks import Marks, index_marks
from runtally.features.gate.rules.outcomes import Attempt
from runtally.features.runs.keyset import TOP
from runtally.features.workspaces.agents import require_agent


class _Cursor(Struct, array_like=True):
    """A position in a list that is computed from history.

    Builds that started at or after `before` are ignored, so new builds cannot reorder later pages.
    """

    before: datetime
    branch: Identifier
    offset: Annotated[int, Meta(ge=0, lt=2**31)]


@dataclass(frozen=True)
class BranchHistory:
    """The attempts of a branch's newest builds, oldest first, and where a page starts."""

    branch: str
    offset: int
    attempts: list[StoredAttempt]
    marks: Marks
    cursor_scope: tuple[object, ...]

    @cached_property
    def runs(self) -> dict[str, StoredAttempt]:
        return {attempt.run_id: attempt for attempt in self.attempts}

    def cursor_at(self, offset: int) -> str:
        before = max(attempt.started_at for attempt in self.attempts) + timedelta(microseconds=1)
        return write_cursor(_Cursor(before, self.branch, offset), *self.cursor_scope)

    async def read_outcomes(self, caller: Caller) -> list[Attempt]:
        async with caller.database.reading() as session:
            return await queries.read_outcomes(session, caller.workspace_id, self.attempts)


async def find_branch_history(
    caller: Caller, agent: str, query: AgentTestsQuery | ResultHistoryQuery, *filters: object
) -> BranchHistory:
    """`filters` are the query's other parameters, which a cursor is bound to."""
    workspace_id = caller.workspace_id
    async with caller.database.snapshot() as session:
        agent_id = await require_agent(session, caller, agent)
        cursor_scope = ("tests", workspace_id, agent_id, *filters, query.name, query.branch)
        cursor = _Cursor(TOP.started_at, query.branch or DEFAULT_BASE_BRANCH, 0)
        if query.cursor is not None:
            cursor = read_cursor(query.cursor, _Cursor, *cursor_scope)
        find = partial(
            queries.find_attempts,
            session,
            workspace_id,
            agent_id,
            name=query.name,
            before=cursor.before,
            builds=HISTORY_BUILDS,
        )
        stored = await find(branch=cursor.branch)
        if not (stored or query.branch or query.cursor):
            newest = await queries.newest_branch(
                session, workspace_id, agent_id, query.name, cursor.before
            )
            cursor.branch = newest or cursor.branch
            stored = await find(branch=cursor.branch)
            # The newest build may be of a feature branch, which says what the trunk is called.
            base = stored[-1].base_branch if stored else None
            if base and base != cursor.branch and (of_base := await find(branch=base)):
                cursor.branch, stored = base, of_base
        await queries.attach_uploads(session, workspace_id, stored)
        marks = await active_marks(session, workspace_id, agent_id)
    return BranchHistory(
        branch=cursor.branch,
        offset=cursor.offset,
        attempts=keep_newest(stored, MAX_HISTORY_RESULTS),
        marks=index_marks(marks),
        cursor_scope=cursor_scope,
    )
