"""Runs CPU-heavy, pure functions in child processes. A thread would still delay heartbeats."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

from runtally.engine.admission.controller import QUEUED_PER_WORKSPACE
from runtally.engine.admission.fair_semaphore import FairSemaphore
from runtally.engine.admission.request import Admission
from runtally.engine.child_process import ChildProcess

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# One workspace gets two. The third starts only when another needs it.
PROCESSES = 3
IDLE_TIMEOUT_S = 60


class Offloader:
    """A pool of child processes, which start on demand and exit when idle to free their memory."""

    def __init__(self) -> None:
        self.slots = FairSemaphore(
            "processes for heavy work", PROCESSES, max_waiting=QUEUED_PER_WORKSPACE
        )
        # Each process has its own thread, so two calls can never use its socket at once.
        self._threads = {ChildProcess(): ThreadPoolExecutor(1) for _ in range(PROCESSES)}
        self._idle: dict[ChildProcess, asyncio.TimerHandle | None] = dict.fromkeys(self._threads)

    async def run(
        self,
        admission: Admission,
        function: Callable[[*Arguments], T],
        *arguments: *Arguments,
        urgent: bool = False,
    ) -> T:
        """Runs a job. Once started, it finishes and keeps its slot even if it is cancelled."""
        await admission.acquire(self.slots, urgent=urgent)
        child, idle_timer = self._idle.popitem()  # most recently used, so the others can exit
        if idle_timer is not None:
            idle_timer.cancel()
        loop, workspace_id = asyncio.get_running_loop(), admission.workspace_id

        def release() -> None:
            self._idle[child] = loop.call_later(IDLE_TIMEOUT_S, child.stop)
            self.slots.release(workspace_id)

        def finish(job: asyncio.Future[Any]) -> None:
            job.exception()  # or asyncio would log it if the caller was cancelled
            release()

        try:
            job = loop.run_in_executor(self._threads[child], child.call, function, arguments)
        except RuntimeError:  # no thread could be started
            release()
            raise
        job.add_done_callback(finish)
        try:
            result: T = await asyncio.shield(job)
        finally:
            del job  # it forms a cycle with its exception, which keeps the arguments in memory
        return result

    def close(self) -> None:
        for child, thread in self._threads.items():
            child.kill()
            thread.shutdown()
            child.stop()
