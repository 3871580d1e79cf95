"""Commits the small batches of several workspaces in one transaction.

A group is only an optimisation. A workspace that is locked, large, slow or failing is handed back,
to commit in a transaction of its own, so that it holds up no other.
"""

import asyncio
import logging
import time
from itertools import islice
from typing import NamedTuple

from runtally.contract.errors import Unavailable
from runtally.contract.limits import KIB
from runtally.engine import persistence
from runtally.engine.attempt import Attempt, Commands
from runtally.engine.gathering import Gathering
from runtally.engine.postgres import citus
from runtally.engine.postgres.database import Database, Session
from runtally.engine.postgres.outages import is_statement_failure
from runtally.engine.tasks import spawn_detached
from runtally.engine.write_statements import can_save_in_group
from runtally.models.plans import Plans

MAX_WORKSPACES = 64
# The most that one workspace may bring to a group, and may load in it.
MAX_COMMANDS = 16
MAX_BYTES = 128 * KIB
# The next group gathers while one commits, but for no longer than this.
GATHER_S = 0.02
TIMEOUT_S = 10
# A workspace that has been slow, or has failed, stays out of groups for this long.
EXCLUDED_S = 10

log = logging.getLogger(__name__)


class _Member(NamedTuple):
    commands: Commands
    # Receives the committed attempt, or None if the workspace must commit alone.
    done: asyncio.Future[Attempt | None]


# By workspace.
_Members = dict[str, _Member]


class GroupCommitter:
    def __init__(self, database: Database, plans: Plans, detector: citus.Detector) -> None:
        self._database = database
        self._plans = plans
        self._waiting: _Members = {}
        self._gathering = Gathering()
        self._dispatcher: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._excluded_until: dict[str, float] = {}  # soonest first
        self._citus = detector  # it may keep a group's workspaces on different nodes

    @property
    def is_busy(self) -> bool:
        return self._dispatcher is not None

    def accepts(self, workspace_id: str, commands: Commands) -> bool:
        return (
            not self._citus.is_installed
            and len(commands) <= MAX_COMMANDS
            and sum(command.size_bytes for command in commands) <= MAX_BYTES
            and self._excluded_until.get(workspace_id, 0) <= time.monotonic()
        )

    def exclude(self, workspace_id: str) -> None:
        excluded, now = self._excluded_until, time.monotonic()
        excluded.pop(workspace_id, None)
        excluded[workspace_id] = now + EXCLUDED_S
        while excluded[oldest := next(iter(excluded))] < now:
            del excluded[oldest]

    def commit(self, workspace_id: str, commands: Commands) -> asyncio.Future[Attempt | None]:
        """Returns the committed attempt, or None if nothing was stored and it must commit alone."""
        member = _Member(commands, asyncio.get_running_loop().create_future())
        self._waiting[workspace_id] = member
        self._gathering.note_arrival()
        self._dispatcher = self._dispatcher or spawn_detached(self._dispatch())
        return member.done

    async def _dispatch(self) -> None:
        while ids := list(islice(self._waiting, MAX_WORKSPACES)):
            members = {id_: self._waiting.pop(id_) for id_ in ids}
            if len(members) == 1:
                _hand_back(members, *ids)
                continue
            task = spawn_detached(self._commit_group(members))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
            if len(self._waiting) < MAX_WORKSPACES:
                await asyncio.wait((task,), timeout=GATHER_S)
                await self._gathering.wait_for(min(len(ids), MAX_WORKSPACES - len(self._waiting)))
        self._dispatcher = None

    async def _commit_group(self, members: _Members) -> None:
        try:
            async with self._database.writing() as session, asyncio.timeout(TIMEOUT_S):
                attempts = await self._store(session, members)
                if session.connection.is_in_transaction():
                    await session.script("COMMIT" if attempts else "ROLLBACK")
        except Unavailable as error:
            # The commit may have happened, so the commands must not run again.
            while members:
                members.popitem()[1].done.set_exception(error)
        else:
            for attempt in attempts:
                members.pop(attempt.workspace_id).done.set_result(attempt)
        finally:
            _hand_back(members, *members)

    async def _store(self, session: Session, members: _Members) -> list[Attempt]:
        """Returns the attempts to commit: none, if the transaction must be rolled back."""
        try:
            if await self._citus.check(session):
                return []
            attempts = await self._execute(session, members)
            changes = {id_: attempt.uow.changes() for id_, attempt in attempts.items()}
            changes = {id_: each for id_, each in changes.items() if can_save_in_group(each)}
            await persistence.save(session, changes)
        except Exception as error:
            if not is_statement_failure(error):
                raise
            log.info("A group's workspaces will commit separately: %r", error)
            return []
        return [attempts[id_] for id_ in changes]

    async def _execute(self, session: Session, members: _Members) -> dict[str, Attempt]:
        attempts = {id_: Attempt(id_, each.commands, self._plans) for id_, each in members.items()}
        locked = await persistence.lock_unlocked(session, members)
        _hand_back(members, *(members.keys() - locked))
        missing = {id_: attempts[id_].uow.missing for id_ in members}
        is_first_load = True
        while missing:
            loaded = await persistence.load(session, missing, with_workspace=is_first_load)
            for id_, documents in loaded.items():
                if sum(map(len, filter(None, documents.values()))) > MAX_BYTES:
                    self.exclude(id_)
                    _hand_back(members, id_)
                else:
                    attempts[id_].execute(documents)
            missing = {id_: keys for id_ in members if (keys := attempts[id_].uow.missing)}
            is_first_load = False
        return {id_: attempts[id_] for id_ in members}


def _hand_back(members: _Members, *workspace_ids: str) -> None:
    for workspace_id in workspace_ids:
        members.pop(workspace_id).done.set_result(None)
