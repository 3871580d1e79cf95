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
from runtally.features.gate.rules.stored_ids import ChunkId
from runtally.features.results.chunks import unpack
from runtally.features.results.queries import read_grades
from runtally.models.grades import Gradings, grades_by_index

T = TypeVar("T")

MAX_HISTORY_RESULTS = 20_000_000
# A history of up to this many results is processed on the event loop, in about 20 ms. Many such
# in a row would delay heartbeats, so a workspace with a backlog has a lower limit.
INLINE_RESULTS = 20_000
BACKLOGGED_INLINE_RESULTS = 2_000
# One value of a metric takes about as long as this many results.
VALUE_COST = 3


def keep_newest(attempts: list[StoredAttempt], max_results: int) -> list[StoredAttempt]:
    """Keeps the newest attempts that fit within `max_results`, and always at least one."""
    results = 0
    for kept, attempt in enumerate(reversed(attempts)):
        results += attempt.results
        if results > max_results:
            return attempts[-max(kept, 1) :]
    return attempts


@asynccontextmanager
async def history_executor(
    caller: Caller, attempts: list[StoredAttempt], metrics: int = 0
) -> AsyncIterator[Callable[[Callable[[], T]], Awaitable[T]]]:
    """Yields a function that runs a computation over the attempts' results.

    A small history is processed inline. A large one first waits for a slot, which bounds memory,
    and is processed in a child process. `metrics` is how many the attempts `with_metrics` have.
    """

    async def inline(job: Callable[[], Any]) -> Any:
        return job()

    results = sum(it.results * (1 + VALUE_COST * metrics * it.with_metrics) for it in attempts)
    admission = caller.service.admission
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
    by_chunk: dict[ChunkId, dict[Gradings, list[ResultLocation]]] = defaultdict(dict)
    for at in locations:
        by_chunk[at.upload_id, at.first_index].setdefault(at.gradings, []).append(at)
    found = {}
    async with caller.database.reading() as session:
        chunks = queries.read_chunks(session, caller.workspace_id, list(by_chunk), with_texts=True)
        async for chunk in chunks:
            wanted = by_chunk[chunk.identity]
            graded = [chunk.identity] if any(wanted) else []
            rows = await read_grades(session, caller.workspace_id, graded, with_messages=True)
            for gradings, in_chunk in wanted.items():
                results = unpack(chunk, grades_by_index(rows[chunk.identity], gradings))
                for location in in_chunk:
                    result = results[location.index]
                    found[location] = result if whole else _summarize(result)
    return found
