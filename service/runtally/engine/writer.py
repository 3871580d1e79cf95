"""The writer: commits every change to a workspace, in batches, under the workspace's lock."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, TypeVar, cast

from runtally.contract.errors import RuntallyError, Unavailable
from runtally.contract.limits import MIB
from runtally.engine import direct_updates, persistence
from runtally.engine.attempt import Attempt, CommandResults, Commands
from runtally.engine.commands import (
    Command,
    DirectUpdate,
    Outcome,
    command_from,
)
from runtally.engine.gathering import Gathering
from runtally.engine.group_commit import GroupCommitter
from runtally.engine.metrics import Metrics
from runtally.engine.postgres import citus
from runtally.engine.postgres.database import Database
from runtally.engine.tasks import spawn_detached
from runtally.engine.unit_of_work import UnitOfWork
from runtally.models.plans import Plans

T = TypeVar("T")

MAX_COMMANDS_PER_COMMIT = 256
# Keeps a commit short when single commands, such as heartbeats, share it with bulk work.
BULK_COMMANDS_PER_MIXED_COMMIT = 64
MAX_BYTES_PER_COMMIT = 2 * MIB
MAX_QUEUED_SINGLES = 2_048
MAX_QUEUED_SLICES = 256
COMMIT_TIMEOUT_S = 10
# A workspace that holds its lock for longer would have made a group time out.
SLOW_COMMIT_S = 0.2
# A workspace counts as stalled if a caller's command waits this long.
STALL_S = 1

log = logging.getLogger(__name__)


class _BatchTooLarge(Exception):
    """The runs that a batch reads are too large for one commit, however small its commands."""


@dataclass(slots=True)
class _Job:
    """Commands that must share a commit, and the future that receives their results."""

    commands: Sequence[Command[Any]]
    done: asyncio.Future[CommandResults]
    # None for background work. It carries no heartbeats, so delaying it is not a stall.
    queued_at: float | None


@dataclass(slots=True)
class _Queue:
    """One workspace's pending jobs: single commands, and slices of bulk work."""

    singles: deque[_Job] = field(default_factory=deque)
    slices: deque[_Job] = field(default_factory=deque)
    committing: list[_Job] = field(default_factory=list)
    gathering: Gathering = field(default_factory=Gathering)

    @property
    def delays_callers(self) -> bool:
        """Whether a caller's command has been waiting for over `STALL_S`."""
        cutoff = time.monotonic() - STALL_S
        jobs = chain(self.committing, islice(self.singles, 1), self.slices)
        return any(job.queued_at is not None and job.queued_at < cutoff for job in jobs)


@dataclass(slots=True)
class _CommitQuota:
    """Counts what one commit has taken from one of the two queues."""

    waiting: deque[_Job]
    commands: int = 0
    size_bytes: int = 0

    def take(self, max_commands: int) -> Iterator[_Job]:
        while (
            self.waiting and self.commands < max_commands and self.size_bytes < MAX_BYTES_PER_COMMIT
        ):
            job = self.waiting.popleft()
            self.commands += len(job.commands)
            self.size_bytes += sum(command.size_bytes for command in job.commands)
            yield job


class _Batch:
    """The jobs of one commit. Singles and bulk work have a quota each, so neither starves."""

    def __init__(self, queue: _Queue) -> None:
        self._singles, self._bulk = _CommitQuota(queue.singles), _CommitQuota(queue.slices)
        self.jobs: list[_Job] = []

    def fill(self) -> list[Command[Any]]:
        """Takes the waiting jobs that fit, and returns their commands. Call it again to top up."""
        jobs = list(self._singles.take(MAX_COMMANDS_PER_COMMIT))
        only_bulk = self.jobs and not self._singles.commands
        jobs += self._bulk.take(
            MAX_COMMANDS_PER_COMMIT if only_bulk else BULK_COMMANDS_PER_MIXED_COMMIT
        )
        self.jobs += jobs
        return [command for job in jobs for command in job.commands]


class Writer:
    """Keeps a queue for each busy workspace, and a task that commits it in batches.

    There is no timer: whatever arrives during one commit becomes the next batch.
    """

    def __init__(self, database: Database, plans: Plans, metrics: Metrics) -> None:
        self._database = database
        self._plans = plans
        self._metrics = metrics
        self._citus = citus.Detector()
        self._groups = GroupCommitter(database, plans, self._citus)
        self._queues: dict[str, _Queue] = {}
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
        slices = self._queue_of(workspace_id).slices
        return await self._enqueue(workspace_id, slices, MAX_QUEUED_SLICES, commands)

    async def submit_background(self, workspace_id: str, rule: Callable[[UnitOfWork], T]) -> T:
        """Commits background work. The queue's limit does not apply, so submit one at a time."""
        job = _Job(
            (command_from(rule),), asyncio.get_running_loop().create_future(), queued_at=None
        )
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

    def _queue_of(self, workspace_id: str) -> _Queue:
        queue = self._queues.get(workspace_id)
        if queue is None:
            queue = self._queues[workspace_id] = _Queue()
            # A separate task, so that a caller who disconnects cannot cancel the batch.
            task = spawn_detached(self._process_queue(workspace_id, queue))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return queue

    def _enqueue(
        self, workspace_id: str, jobs: deque[_Job], limit: int, commands: Sequence[Command[Any]]
    ) -> asyncio.Future[CommandResults]:
        if len(jobs) >= limit:
            self.note_stalled(workspace_id)
            raise Unavailable(
                "This workspace has too many writes waiting. Retry shortly.", retry_after_s=1
            )
        job = _Job(commands, asyncio.get_running_loop().create_future(), time.monotonic())
        jobs.append(job)
        return job.done

    async def _process_queue(self, workspace_id: str, queue: _Queue) -> None:
        try:
            while queue.singles or queue.slices:
                batch = _Batch(queue)
                commands, queue.committing = batch.fill(), batch.jobs
                await self._process_batch(workspace_id, batch, commands)
                if queue.delays_callers:
                    self.note_stalled(workspace_id)
                if len(self._queues) == 1 and not queue.slices:
                    await queue.gathering.wait_for(len(batch.jobs))
        finally:
            del self._queues[workspace_id]

    async def _process_batch(self, workspace_id: str, batch: _Batch, commands: Commands) -> None:
        try:
            results = await self._commit(workspace_id, commands, batch.fill)
        except RuntallyError as error:
            self._groups.exclude(workspace_id)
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

    async def _commit(
        self, workspace_id: str, commands: Commands, top_up: Callable[[], Commands]
    ) -> CommandResults:
        others_are_writing = len(self._queues) > 1 or self._groups.is_busy
        if (
            others_are_writing
            and self._groups.accepts(workspace_id, commands)
            and (attempt := await self._groups.commit(workspace_id, commands))
        ):
            return self._committed(attempt)
        if not self._citus.is_installed and (updates := direct_updates.of(commands)):
            return await self._commit_directly(workspace_id, commands, updates)
        return await self._commit_or_isolate(workspace_id, commands, top_up)

    async def _commit_directly(
        self, workspace_id: str, commands: Commands, updates: list[DirectUpdate[Any]]
    ) -> CommandResults:
        outcomes: list[Outcome[Any] | None] = [None] * len(commands)
        async with self._database.writing() as session, asyncio.timeout(COMMIT_TIMEOUT_S):
            if not await self._citus.check(session):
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
        if attempt.uow.clock_rewound:  # the age of earlier heartbeats is now unknown
            self.note_stalled(attempt.workspace_id)
        self._metrics.batch_sizes.observe(len(attempt.commands))
        for listener in self.after_commit:
            # Scheduled, so that a listener's error cannot fail a batch that has committed.
            asyncio.get_running_loop().call_soon(listener, attempt.uow)
        return attempt.results
