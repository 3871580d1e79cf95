"""Bounds the cost of reading test history, for both verdicts and test listings."""

from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from runtally.contract.results import Result, ResultStatus
from runtally.contract.verdicts import LISTED_MESSAGE_CHARS
from runtally.engine.admission.arrival_queue import Traffic
from runtally.engine.service import Caller
from runtally.features.gate.queries import builds as queries
from runtally.features.gate.queries.builds import StoredAttempt
from runtally.features.gate.rules.outcomes import ResultLocation
from runtally.features.results.chunks import unpack

T = TypeVar("T")

MAX_HISTORY_RESULTS = 20_000_000
# A history of up to this many results is processed on the event loop, in about 20 ms. Many such
# in a row would delay heartbeats, so a workspace with a backlog has a lower limit.
INLINE_RESULTS = 20_000
BACKLOGGED_INLINE_RESULTS = 2_000


def _result_count(attempt: StoredAttempt) -> int:
    return sum(upload.results for upload in attempt.uploads)


def keep_newest(attempts: list[StoredAttempt], max_results: int) -> list[StoredAttempt]:
    """Keeps the newest attempts that fit within `max_results`, and always at least one."""
    results = 0
    for kept, attempt in enumerate(reversed(attempts)):
        results += _result_count(attempt)
        if results > max_results:
            return attempts[-max(kept, 1) :]
    return attempts


@asynccontextmanager
async def history_executor(
    caller: Caller, attempts: list[StoredAttempt]
) -> AsyncIterator[Callable[[Callable[[], T]], Awaitable[T]]]:
    """Yields a function that runs a computation over the attempts' results.

    A small history is processed inline. A large one first waits for a slot, which bounds memory,
    and is processed in a child process.
    """

    async def inline(job: Callable[[], Any]) -> Any:
        return job()

    results, admission = sum(map(_result_count, attempts)), caller.service.admission
    if results <= INLINE_RESULTS:
        has_backlog = admission.backlog.is_full(caller.workspace_id, Traffic.HEAVY)
        yield caller.offload if has_backlog and results > BACKLOGGED_INLINE_RESULTS else inline
        return
    slots = admission.large_histories
    await caller.admission.acquire(slots)
    try:
        yield caller.offload
    finally:
        slots.release(caller.workspace_id)


def _summarize(result: Result) -> Result:
    """Keeps the name, the status and the start of a failure's message."""
    failed = result.status in (ResultStatus.FAILED, ResultStatus.ERROR)
    message = (result.message or result.notes) if failed else None
    if message and len(message) > LISTED_MESSAGE_CHARS:
        message = message[: LISTED_MESSAGE_CHARS - 1] + "…"
    return Result(name=result.name, suite=result.suite, status=result.status, message=message)


async def load_results(
    caller: Caller, locations: Iterable[ResultLocation], *, whole: bool = False
) -> dict[ResultLocation, Result]:
    """Loads the results at `locations`. Unless `whole`, only their summaries stay in memory."""
    by_chunk = defaultdict(list)
    for location in locations:
        by_chunk[location.upload_id, location.first_index].append(location)
    found = {}
    async with caller.database.reading() as session:
        chunks = queries.read_chunks(session, caller.workspace_id, list(by_chunk), with_texts=True)
        async for chunk in chunks:
            results = unpack(chunk)
            for location in by_chunk[chunk.identity]:
                result = results[location.index]
                found[location] = result if whole else _summarize(result)
    return found
