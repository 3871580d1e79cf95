"""Commits one workspace's batch: in a group, as one statement, or in a transaction of its own."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

from runtally.contract.errors import RuntallyError
from runtally.engine import direct_updates, persistence
from runtally.engine.attempt import Attempt, CommandResults, Commands
from runtally.engine.commands import DirectUpdate, Outcome
from runtally.engine.group_commit import GroupCommitter
from runtally.engine.metrics import Metrics
from runtally.engine.postgres import citus
from runtally.engine.postgres.database import Database
from runtally.engine.unit_of_work import UnitOfWork
from runtally.models.plans import Plans

COMMIT_TIMEOUT_S = 10
# A workspace that holds its lock for longer would have made a group time out.
SLOW_COMMIT_S = 0.2

log = logging.getLogger(__name__)


class _BatchTooLarge(Exception):
    """The runs that a batch reads are too large for one commit, however small its commands."""


class Committer:
    def __init__(
        self,
        database: Database,
        plans: Plans,
        metrics: Metrics,
        on_commit: Callable[[UnitOfWork], None],
    ) -> None:
        self._database = database
        self._plans = plans
        self._metrics = metrics
        self._on_commit = on_commit
        self._citus = citus.Detector()
        self._groups = GroupCommitter(database, plans, self._citus)

    async def commit(
        self,
        workspace_id: str,
        commands: Commands,
        top_up: Callable[[], Commands],
        *,
        among_others: bool,
    ) -> CommandResults:
        """Returns a result for each command, and for each that `top_up` added meanwhile.

        `among_others` says whether other workspaces are writing too.
        """
        groups = self._groups
        try:
            if (
                (among_others or groups.is_busy)
                and groups.accepts(workspace_id, commands)
                and (attempt := await groups.commit(workspace_id, commands))
            ):
                self._metrics.lock_waits_s.observe(0)
                return self._committed(attempt)
            if not self._citus.is_installed and (updates := direct_updates.of(commands)):
                return await self._commit_directly(workspace_id, commands, updates)
            return await self._commit_or_isolate(workspace_id, commands, top_up)
        except RuntallyError:
            groups.exclude(workspace_id)
            raise

    async def _commit_directly(
        self, workspace_id: str, commands: Commands, updates: list[DirectUpdate[Any]]
    ) -> CommandResults:
        outcomes: list[Outcome[Any] | None] = [None] * len(commands)
        async with self._database.writing() as session, asyncio.timeout(COMMIT_TIMEOUT_S):
            if not await self._citus.check(session):
                with self._metrics.lock_waits_s.time():
                    outcomes = await direct_updates.commit(session, workspace_id, updates)
        rest = [command for command, done in zip(commands, outcomes, strict=True) if not done]
        if len(rest) < len(commands):
            self._metrics.batch_sizes.observe(len(commands) - len(rest))
        others = iter(await self._commit_or_isolate(workspace_id, rest) if rest else ())
        return [outcome or next(others) for outcome in outcomes]

    async def _commit_or_isolate(
        self, workspace_id: str, commands: Commands, top_up: Callable[[], Commands] = list
    ) -> CommandResults:
        """Commits the commands. If they are too large or fail on their data, bisects them."""
        try:
            return await self._commit_alone(workspace_id, commands, top_up)
        except RuntallyError:
            raise
        except Exception:
            self._groups.exclude(workspace_id)
            if len(commands) == 1:
                log.exception("A command could not be applied")
                return [RuntallyError("The service failed on this command; its log has the cause.")]
        half = len(commands) // 2
        earlier = await self._commit_or_isolate(workspace_id, commands[:half])
        return earlier + await self._commit_or_isolate(workspace_id, commands[half:])

    async def _commit_alone(
        self, workspace_id: str, commands: Commands, top_up: Callable[[], Commands]
    ) -> CommandResults:
        """Runs one transaction. Commands that arrive while it awaits the lock join `commands`."""
        attempt = Attempt(workspace_id, commands, self._plans)
        async with self._database.writing() as session, asyncio.timeout(COMMIT_TIMEOUT_S):
            with self._metrics.lock_waits_s.time():
                await persistence.lock(session, workspace_id)
            locked_at = time.monotonic()
            attempt.add(top_up())
            if len(commands) > 1 and await persistence.is_too_large(
                session, workspace_id, attempt.uow.missing
            ):
                await session.script("ROLLBACK")
                raise _BatchTooLarge
            is_first_load = True
            while is_first_load or attempt.uow.missing:
                missing = {workspace_id: attempt.uow.missing}
                loaded = await persistence.load(session, missing, with_workspace=is_first_load)
                attempt.execute(loaded[workspace_id])
                is_first_load = False
            await persistence.save(session, {workspace_id: attempt.uow.changes()})
            await session.script("COMMIT")
        if time.monotonic() - locked_at > SLOW_COMMIT_S:
            self._groups.exclude(workspace_id)
        return self._committed(attempt)

    def _committed(self, attempt: Attempt) -> CommandResults:
        self._metrics.batch_sizes.observe(len(attempt.commands))
        self._on_commit(attempt.uow)
        return attempt.results
