"""One workspace's queue of commands, and how the next commit's batch is taken from it."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from runtally.contract.limits import MIB
from runtally.engine.attempt import CommandResults
from runtally.engine.commands import (
    Command,
)
from runtally.engine.gathering import Gathering

MAX_COMMANDS_PER_COMMIT = 256
# Keeps a commit short when single commands, such as heartbeats, share it with bulk work.
BULK_COMMANDS_PER_MIXED_COMMIT = 64
MAX_BYTES_PER_COMMIT = 2 * MIB
# A workspace counts as stalled if a caller's command waits this long.
STALL_S = 1


@dataclass(slots=True)
class Job:
    """Commands that must share a commit, and the future that receives their results."""

    commands: Sequence[Command[Any]]
    done: asyncio.Future[CommandResults]
    # None for background work. It carries no heartbeats, so delaying it is not a stall.
    queued_at: float | None


@dataclass(slots=True)
class WriteQueue:
    """One workspace's pending jobs: single commands, and slices of bulk work."""

    singles: deque[Job] = field(default_factory=deque)
    slices: deque[Job] = field(default_factory=deque)
    committing: list[Job] = field(default_factory=list)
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

    waiting: deque[Job]
    commands: int = 0
    size_bytes: int = 0

    def take(self, max_commands: int) -> Iterator[Job]:
        while (
            self.waiting and self.commands < max_commands and self.size_bytes < MAX_BYTES_PER_COMMIT
        ):
            job = self.waiting.popleft()
            self.commands += len(job.commands)
            self.size_bytes += sum(command.size_bytes for command in job.commands)
            yield job


class Batch:
    """The jobs of one commit. Singles and bulk work have a quota each, so neither starves."""

    def __init__(self, queue: WriteQueue) -> None:
        self._singles, self._bulk = _CommitQuota(queue.singles), _CommitQuota(queue.slices)
        self.jobs: list[Job] = []

    def fill(self) -> list[Command[Any]]:
        """Takes the waiting jobs that fit, and returns their commands. Call it again to top up."""
        jobs = list(self._singles.take(MAX_COMMANDS_PER_COMMIT))
        only_bulk = self.jobs and not self._singles.commands
        jobs += self._bulk.take(
            MAX_COMMANDS_PER_COMMIT if only_bulk else BULK_COMMANDS_PER_MIXED_COMMIT
        )
        self.jobs += jobs
        return [command for job in jobs for command in job.commands]
