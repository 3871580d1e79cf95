"""Commits background work on many runs, in commands of a bounded size."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from runtally.contract.errors import RuntallyError, Unavailable
from runtally.contract.limits import MIB
from runtally.engine import persistence
from runtally.engine.postgres.database import Session
from runtally.engine.service import Service
from runtally.engine.unit_of_work import UnitOfWork

T = TypeVar("T")

RUNS_PER_COMMAND = 200
BYTES_PER_COMMAND = 8 * MIB
# This many runs always fit in one command, so their sizes are not queried.
ALWAYS_FIT = 8


class BackgroundWriter:
    """Uses at most half the writer's connections, which workspaces take in turn."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self.slots = asyncio.Semaphore(max(1, service.database.pool_size // 2))

    async def submit(
        self, workspace_id: str, rule: Callable[[UnitOfWork], T], size_bytes: int = 0
    ) -> T:
        async with self.slots:
            return await self._service.writer.submit_background(workspace_id, rule, size_bytes)

    @asynccontextmanager
    async def session(self) -> AsyncIterator[Session]:
        """Opens a session for finding work. It holds no workspace's lock."""
        async with self.slots, self._service.database.writing() as session:
            yield session

    async def apply_to_runs(
        self, run_ids: Mapping[str, Sequence[str]], rule: Callable[[UnitOfWork, list[str]], None]
    ) -> dict[str, RuntallyError]:
        """Commits a rule for runs, given by workspace. Returns the errors of those that failed."""

        async def commit(workspace_id: str, chunk: list[str]) -> None:
            await self.submit(workspace_id, lambda uow: rule(uow, chunk))

        errors = {}
        for workspace_id, ids in run_ids.items():
            try:
                await self.in_chunks(workspace_id, ids, partial(commit, workspace_id))
            except RuntallyError as error:
                errors[workspace_id] = error
        return errors

    async def in_chunks(
        self,
        workspace_id: str,
        run_ids: Sequence[str],
        commit: Callable[[list[str]], Awaitable[object]],
    ) -> None:
        """Calls `commit` for each chunk of the runs."""
        await commit_each(await self._chunks(workspace_id, run_ids), commit)

    async def _chunks(self, workspace_id: str, run_ids: Sequence[str]) -> list[list[str]]:
        if len(run_ids) <= ALWAYS_FIT:
            return [list(run_ids)] if run_ids else []
        async with self.session() as session:
            sizes = await persistence.run_sizes(session, workspace_id, run_ids)
        chunks: list[list[str]] = []
        room = -1
        for run_id, size in sizes:
            if size > room or len(chunks[-1]) == RUNS_PER_COMMAND:
                chunks.append([])
                room = BYTES_PER_COMMAND
            chunks[-1].append(run_id)
            room -= size
        return chunks


async def commit_each(
    chunks: list[list[T]], commit: Callable[[list[T]], Awaitable[object]]
) -> None:
    """Bisects a chunk that fails, so one bad item blocks no other. Its error is raised last."""
    failure = None
    waiting = chunks[::-1]
    while waiting:
        chunk = waiting.pop()
        try:
            await commit(chunk)
        except Unavailable:
            raise
        except RuntallyError as error:
            failure = error
            if half := len(chunk) // 2:
                waiting += chunk[half:], chunk[:half]
    if failure is not None:
        raise failure
