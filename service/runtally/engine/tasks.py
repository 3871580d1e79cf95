"""Starts and cancels background tasks."""

import asyncio
from collections.abc import Coroutine, Iterable
from contextvars import Context

CANCEL_INTERVAL_S = 0.05


def spawn_detached(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    """Starts a task in an empty context, so that it does not log the current request's id."""
    return asyncio.create_task(work, context=Context())


async def cancel_all(tasks: Iterable[asyncio.Task[object]]) -> None:
    """Cancels the tasks repeatedly until they end.

    A library can swallow a cancellation that arrives at the same moment as a reply.
    """
    pending = set(tasks)
    while pending:
        for task in pending:
            task.cancel()
        _, pending = await asyncio.wait(pending, timeout=CANCEL_INTERVAL_S)
