"""A worker process of the harness. Runs every nth job, and sends its stats each second."""

import asyncio
import gc
import math
import os
import resource
import signal
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple
from urllib.parse import quote

import msgspec
import uvloop

from runtally.load.jobs import CLAIMED_RUN, JobOutcome, JobRequest, LoadJob, generate_job
from runtally.load.plan import LoadPlan
from runtally.load.sender import RequestSender
from runtally.load.stats import OK, LoadStats

STALE_READ = "stale read"
REPEATED_IN_WALK = "repeated in a walk"
UNREADABLE = "unreadable reply"
NOTHING_TO_CLAIM = "nothing to claim"
OUT_OF_TIME = "out of time"

TICK_S = 0.05
SPARE_FILES = 64
# At Python's default, garbage collection takes a third of the CPU when thousands of jobs wait.
GC_THRESHOLD = 100_000


class WorkerUpdate(NamedTuple):
    """What a worker process did in one second. The last update may cover less."""

    second: int
    stats: LoadStats
    job_outcomes: list[JobOutcome]
    is_last: bool


class _Run(msgspec.Struct, gc=False):
    id: str
    status: str


class _Claim(msgspec.Struct):
    run: _Run | None


class _Page(msgspec.Struct):
    items: list[_Run]
    next_cursor: str | None = None


def run_worker(plan: LoadPlan, api_key: str, index: int, coordinator: Connection) -> None:
    """The process's entry point. Signals that it is ready, then waits for the start time.

    Any later message from the coordinator means stop.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(GC_THRESHOLD)
    with suppress(EOFError, BrokenPipeError):
        coordinator.send(None)
        uvloop.run(_run(plan, api_key, index, coordinator, coordinator.recv()))


def raise_open_file_limit(plan: LoadPlan) -> bool:
    """Raises the limit to what one worker process may need. Returns whether that worked."""
    needed = math.ceil(plan.concurrency / plan.processes) * len(plan.urls) + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        if 0 <= soft < needed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))
    except (OSError, ValueError):
        return False
    return True


async def _run(
    plan: LoadPlan, api_key: str, index: int, coordinator: Connection, started: float
) -> None:
    sender = RequestSender(plan, api_key)
    try:
        await _Worker(plan, sender, coordinator, started).run(index)
    finally:
        await sender.close()


class _Worker:
    def __init__(
        self, plan: LoadPlan, sender: RequestSender, coordinator: Connection, started: float
    ) -> None:
        self._plan = plan
        self._sender = sender
        self._coordinator = coordinator
        self._started = started
        self._deadline = started + plan.duration_s
        self._time_is_up = asyncio.Event()
        self._job_outcomes: list[JobOutcome] = []
        self._second = 0
        self._cpu_s = time.process_time()

    async def run(self, index: int) -> None:
        plan = self._plan
        slots = asyncio.Semaphore(len(range(index, plan.concurrency, plan.processes)))
        numbers = range(index, plan.count, plan.processes)
        async with asyncio.TaskGroup() as background:
            ticker = background.create_task(self._tick())
            async with asyncio.TaskGroup() as jobs:
                begun = 0
                for number in numbers:
                    if (due := await self._wait_for_slot(number, slots)) is None:
                        break
                    begun += 1
                    self._sender.stats.jobs_begun += 1
                    job = jobs.create_task(self._run_job(number, due))
                    job.add_done_callback(lambda _: slots.release())
            ticker.cancel()
        if plan.rate:
            due_count = min(
                plan.count, math.ceil((self._deadline - self._started) * plan.rate - 1e-3)
            )
            missed = len(range(index, due_count, plan.processes)) - begun
            self._sender.stats.jobs_never_begun = max(0, missed)
        self._send_update(is_last=True)

    async def _wait_for_slot(self, number: int, slots: asyncio.Semaphore) -> float | None:
        """Waits until the job may start. Returns when it was due, or None if the time is up."""
        if not self._plan.rate:
            await slots.acquire()
            now = time.monotonic()
            return now if now < self._deadline else None
        due = self._started + number / self._plan.rate
        if due < self._deadline:
            await self._sleep_until(due)
        if due >= self._deadline:
            return None
        held_back = slots.locked()
        await slots.acquire()
        if held_back and time.monotonic() >= self._deadline:
            return None
        self._sender.stats.jobs_held_back += held_back
        return min(due, time.monotonic())

    async def _sleep_until(self, wake_at: float) -> None:
        """Sleeps until `wake_at`, or until the time is up.

        Does not yield if `wake_at` has passed. Otherwise a busy event loop would start one overdue
        job per iteration, and so fall below the planned rate.
        """
        if wake_at <= time.monotonic():
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(wake_at - time.monotonic()):
                await self._time_is_up.wait()

    async def _run_job(self, number: int, due: float) -> None:
        job = generate_job(self._plan, number)
        checker = _ResponseChecker(job)
        succeeded, failure = 0, None
        for request in job.requests:
            if request.thinks_first and self._plan.think_s:
                await self._sleep_until(due + self._plan.think_s)
                due = min(due + self._plan.think_s, time.monotonic())
            cutoff = self._deadline + self._plan.retry_for_s + self._plan.timeout_s
            if time.monotonic() > cutoff:
                self._sender.stats.operations[request.operation].record(
                    1_000 * (time.monotonic() - due), failed=True
                )
                failure = OUT_OF_TIME
                break
            result = await self._sender.send(checker.fill_in(request), due, cutoff)
            due = time.monotonic()
            ok = result.outcome == OK
            failure = checker.find_fault(request, result.content) if ok else result.outcome
            if failure == NOTHING_TO_CLAIM:  # a 200, but a run was queued for it
                self._sender.stats.operations[request.operation].failed += 1
            if failure:
                break
            succeeded += 1
            if checker.at_last_page:
                break
        self._job_outcomes.append(JobOutcome(number, succeeded, failure, checker.claimed_run_ids))

    async def _tick(self) -> None:
        """Measures timer lag, polls for a stop message, and sends an update each second."""
        while True:
            expected = time.monotonic() + TICK_S
            await asyncio.sleep(TICK_S)
            now = time.monotonic()
            self._sender.stats.timer_lag.record(1_000 * max(0, now - expected))
            if self._coordinator.poll():
                try:
                    self._coordinator.recv()
                except (EOFError, OSError):  # the coordinator died, so stop writing
                    os._exit(1)
                self._deadline = min(self._deadline, now)
            if now >= self._deadline:
                self._time_is_up.set()
            while now - self._started >= self._second + 1:
                self._send_update(is_last=False)

    def _send_update(self, is_last: bool) -> None:
        stats, self._sender.stats = self._sender.stats, LoadStats()
        previous_cpu_s, self._cpu_s = self._cpu_s, time.process_time()
        stats.cpu_s = self._cpu_s - previous_cpu_s
        self._coordinator.send(WorkerUpdate(self._second, stats, self._job_outcomes, is_last))
        self._second += 1
        self._job_outcomes = []


class _ResponseChecker:
    """Checks the responses to a job's reads and claims, and keeps what later requests need."""

    def __init__(self, job: LoadJob) -> None:
        self.at_last_page = False
        self.claimed_run_ids: tuple[str, ...] = ()
        self._job = job
        self._cursor: str | None = None
        self._seen: set[str] = set()

    def fill_in(self, request: JobRequest) -> JobRequest:
        if self.claimed_run_ids:
            return request._replace(
                path=request.path.replace(CLAIMED_RUN, self.claimed_run_ids[-1])
            )
        if self._cursor is None:
            return request
        return request._replace(path=f"{request.path}&cursor={quote(self._cursor, safe='')}")

    def find_fault(self, request: JobRequest, content: bytes) -> str | None:
        try:
            if request.operation == "get":
                finish = self._job.requests[-2].body or {}
                if msgspec.json.decode(content, type=_Run).status != finish["status"]:
                    return STALE_READ
            elif request.operation == "claim":
                if (run := msgspec.json.decode(content, type=_Claim).run) is None:
                    return NOTHING_TO_CLAIM
                self.claimed_run_ids += (run.id,)
            elif request.operation == "list":
                page = msgspec.json.decode(content, type=_Page)
                self._cursor, self.at_last_page = page.next_cursor, page.next_cursor is None
                expected = len(self._seen) + len(page.items)
                self._seen.update(run.id for run in page.items)
                if len(self._seen) != expected:
                    return REPEATED_IN_WALK
        except ValueError:
            return UNREADABLE
        return None
