"""Passes a stream's events through, and reports its usage when the block exits.

These are context managers because a generator alone would not learn in time that its reader
has stopped.
"""

from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TypeVar

from runtally.client.response_usage import ResponseUsage

T = TypeVar("T")


@contextmanager
def metered(stream: Iterable[T], report: Callable[..., None]) -> Iterator[Iterator[T]]:
    seen = ResponseUsage(unfinished=True)

    def events() -> Iterator[T]:
        for event in stream:
            seen.add(event)
            yield event

    try:
        yield events()
    finally:
        seen.add_snapshot(stream)  # the block may have read a helper directly
        report(response=seen)


@asynccontextmanager
async def metered_async(
    stream: AsyncIterable[T], report: Callable[..., Awaitable[None]]
) -> AsyncIterator[AsyncIterator[T]]:
    seen = ResponseUsage(unfinished=True)

    async def events() -> AsyncIterator[T]:
        async for event in stream:
            seen.add(event)
            yield event

    try:
        yield events()
    finally:
        seen.add_snapshot(stream)
        await report(response=seen)
