"""The writer: commits every change to a workspace, in batches, under the workspace's lock."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from runtally.contract.errors import RuntallyError, Unavailable
from runtally.engine.attempt import CommandResults, Commands
from runtally.engine.commands import (
    Command,
    Outcome,
    command_from,
)
from runtally.engine.committer import Committer
from runtally.engine.metrics import Metrics
from runtally.engine.postgres.database import Database
from runtally.engine.tasks import spawn_detached
from runtally.engine.unit_of_work import UnitOfWork
from runtally.engine.write_queue import MAX_COMMANDS_PER_COMMIT, Batch, Job, WriteQueue
from runtally.models.plans import Plans

T = TypeVar("T")

MAX_QUEUED_SINGLES = 2_048
MAX_QUEUED_SLICES = 256


class Writer:
    """Keeps a queue for each busy workspace, and a task that commits it in batches.

    Whatever arrives during one commit becomes the next batch.
    """

    def __init__(self, database: Database, plans: Plans, metrics: Metrics) -> None:
        self._committer = Committer(database, plans, metrics, self._on_commit)
        self._queues: dict[str, WriteQueue] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._stalled: set[str] = set()
        self.after_commit: list[Callable[[UnitOfWork], None]] = []

    async def submit(self, workspace_id: str, command: Command[T]) -> Outcome[T]:
        """Commits one command, or raises the error that rejected it."""
        queue = self._queue_of(workspace_id)
        queue.gathering.note_arrival()
        (result,) = await self._enqueue(workspace_id, queue.singles, MAX_QUEUED_SINGLES, (command,))
        if isinstance(result, RuntallyError):
            raise result
        return cast("Outcome[T]", result)

    async def submit_slice(
        self, workspace_id: str, commands: Sequence[Command[Any]]
    ) -> CommandResults:
        """Commits a slice of bulk work, in order. Single commands may overtake it."""
        if not commands:
            return []
        queue = self._queue_of(workspace_id)
        queue.gathering.note_arrival()
        return await self._enqueue(workspace_id, queue.slices, MAX_QUEUED_SLICES, commands)

    async def submit_background(
        self, workspace_id: str, rule: Callable[[UnitOfWork], T], size_bytes: int = 0
    ) -> T:
        """Commits background work. The queue's limit does not apply, so submit one at a time."""
        command = command_from(rule, size_bytes)
        job = Job((command,), asyncio.get_running_loop().create_future(), queued_at=None)
        self._queue_of(workspace_id).slices.append(job)
        (result,) = await job.done
        if isinstance(result, RuntallyError):
            raise result
        return cast(T, result.value)

    @property
    def queue_depth(self) -> int:
        queues = self._queues.values()
        return sum(len(job.commands) for queue in queues for job in queue.singles + queue.slices)

    def queued_singles(self, workspace_id: str) -> int:
        return len(queue.singles) if (queue := self._queues.get(workspace_id)) else 0

    def queued_slices(self, workspace_id: str) -> list[int]:
        """Returns the number of commands in each."""
        queue = self._queues.get(workspace_id)
        return [len(job.commands) for job in queue.slices] if queue else []

    def note_stalled(self, *workspace_ids: str) -> None:
        self._stalled.update(workspace_ids)

    def take_stalled(self) -> set[str]:
        """Returns the workspaces that have rejected or delayed writes since the last call."""
        stalled, self._stalled = self._stalled, set()
        return stalled | {id_ for id_, queue in self._queues.items() if queue.delays_callers}

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _queue_of(self, workspace_id: str) -> WriteQueue:
        queue = self._queues.get(workspace_id)
        if queue is None:
            queue = self._queues[workspace_id] = WriteQueue()
            # A separate task, so that a caller who disconnects cannot cancel the batch.
            task = spawn_detached(self._process_queue(workspace_id, queue))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return queue

    def _enqueue(
        self, workspace_id: str, jobs: deque[Job], limit: int, commands: Sequence[Command[Any]]
    ) -> asyncio.Future[CommandResults]:
        if len(jobs) >= limit:
            self.note_stalled(workspace_id)
            raise Unavailable(
                "This workspace has too many writes waiting. Retry shortly.", retry_after_s=1
            )
        job = Job(commands, asyncio.get_running_loop().create_future(), time.monotonic())
        jobs.append(job)
        return job.done

    async def _process_queue(self, workspace_id: str, queue: WriteQueue) -> None:
        try:
            while queue.singles or queue.slices:
                batch = Batch(queue)
                commands, queue.committing = batch.fill(), batch.jobs
                await self._process_batch(workspace_id, batch, commands)
                if queue.delays_callers:
                    self.note_stalled(workspace_id)
                if len(self._queues) == 1 and not queue.slices:
                    room = MAX_COMMANDS_PER_COMMIT - len(queue.singles)
                    await queue.gathering.wait_for(min(len(batch.jobs), room))
        finally:
            del self._queues[workspace_id]

    async def _process_batch(self, workspace_id: str, batch: Batch, commands: Commands) -> None:
        try:
            results = await self._committer.commit(
                workspace_id, commands, batch.fill, among_others=len(self._queues) > 1
            )
        except RuntallyError as error:
            for job in batch.jobs:
                if job.queued_at is not None:
                    self.note_stalled(workspace_id)
                if not job.done.done():
                    job.done.set_exception(error)
            return
        first = 0
        for job in batch.jobs:
            if not job.done.done():
                job.done.set_result(results[first : first + len(job.commands)])
            first += len(job.commands)

    def _on_commit(self, uow: UnitOfWork) -> None:
        if uow.clock_rewound:  # the age of earlier heartbeats is now unknown
            self.note_stalled(uow.workspace_id)
        for listener in self.after_commit:
            # Scheduled, so that a listener's error cannot fail a batch that has committed.
            asyncio.get_running_loop().call_soon(listener, uow)
