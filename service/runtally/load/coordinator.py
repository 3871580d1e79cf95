"""Starts the harness's worker processes together, and merges their stats."""

import multiprocessing
import signal
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from multiprocessing.connection import Connection, wait
from typing import cast

from msgspec import Struct

from runtally.load.jobs import JobOutcome
from runtally.load.plan import LoadPlan
from runtally.load.stats import LoadStats
from runtally.load.worker import WorkerUpdate, run_worker


class TimelinePoint(Struct, kw_only=True):
    """The requests that ended in one second. `cpu` is the mean share of a core per process."""

    second: int
    ok: int
    failed: int
    bad_attempts: int
    p50_ms: float
    p99_ms: float
    max_ms: float
    cpu: float


@dataclass
class Measurements:
    started_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    elapsed_s: float = 0
    interrupted: bool = False
    stats: LoadStats = field(default_factory=LoadStats)
    timeline: list[TimelinePoint] = field(default_factory=list)
    job_outcomes: list[JobOutcome] = field(default_factory=list)


def run_load(
    plan: LoadPlan, api_key: str, on_second: Callable[[TimelinePoint], None]
) -> Measurements:
    """Runs the plan. Ctrl-C stops it gracefully, and a second Ctrl-C stops it immediately."""
    try:
        with ExitStack() as stack:
            pipes = [
                stack.enter_context(_worker_process(plan, api_key, n))
                for n in range(plan.processes)
            ]
            for pipe in pipes:
                pipe.recv()
            measurements = Measurements()
            started = time.monotonic()
            for pipe in pipes:
                pipe.send(started)
            with _stopping_on_interrupt(pipes, measurements):
                _collect(pipes, measurements, on_second)
            measurements.elapsed_s = time.monotonic() - started
            return measurements
    except (EOFError, ConnectionError):
        raise ChildProcessError(
            "A worker process of the load harness died, so there are no results. "
            "If it ran out of memory, lower --concurrency or --results."
        ) from None


def _collect(
    pipes: list[Connection], measurements: Measurements, on_second: Callable[[TimelinePoint], None]
) -> None:
    incomplete_seconds: defaultdict[int, LoadStats] = defaultdict(LoadStats)
    latest_second = dict.fromkeys(pipes, -1)
    while latest_second:
        for pipe in cast(list[Connection], wait(list(latest_second))):
            update: WorkerUpdate = pipe.recv()
            incomplete_seconds[update.second].merge(update.stats)
            measurements.job_outcomes += update.job_outcomes
            latest_second[pipe] = update.second
            if update.is_last:
                del latest_second[pipe]
        for second in sorted(incomplete_seconds):
            if all(second <= latest for latest in latest_second.values()):
                stats = incomplete_seconds.pop(second)
                measurements.stats.merge(stats)
                measurements.timeline.append(_timeline_point(second, stats, len(pipes)))
                on_second(measurements.timeline[-1])


def _timeline_point(second: int, stats: LoadStats, processes: int) -> TimelinePoint:
    requests = stats.all_requests()
    return TimelinePoint(
        second=second + 1,
        ok=requests.count - requests.failed,
        failed=requests.failed,
        bad_attempts=stats.bad_attempts,
        p50_ms=requests.quantile_ms(0.5),
        p99_ms=requests.quantile_ms(0.99),
        max_ms=round(requests.max_ms, 2),
        cpu=round(stats.cpu_s / processes, 2),
    )


@contextmanager
def _worker_process(plan: LoadPlan, api_key: str, index: int) -> Iterator[Connection]:
    context = multiprocessing.get_context("spawn")
    pipe, worker_pipe = context.Pipe()
    process = context.Process(
        target=run_worker, args=(plan, api_key, index, worker_pipe), daemon=True
    )
    process.start()
    worker_pipe.close()
    try:
        yield pipe
    finally:
        process.kill()
        process.join()
        pipe.close()


@contextmanager
def _stopping_on_interrupt(pipes: list[Connection], measurements: Measurements) -> Iterator[None]:
    def stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        measurements.interrupted = True
        for pipe in pipes:
            with suppress(ConnectionError):  # this worker has already finished
                pipe.send(None)

    previous_handler = signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous_handler)
