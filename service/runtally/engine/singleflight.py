"""Merges concurrent identical calls into one."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class SingleFlight(Generic[T]):
    """Callers with the same key share the result of the call in progress."""

    def __init__(self) -> None:
        self._calls: dict[Hashable, asyncio.Task[T]] = {}

    async def join(self, key: Hashable, call: Callable[[], Coroutine[Any, Any, T]]) -> T:
        task = self._calls.get(key)
        if task is None:
            task = self._calls[key] = asyncio.create_task(call())
            task.add_done_callback(lambda _: self._forget(key))
        return await asyncio.shield(task)  # one caller may be cancelled while the others wait

    def _forget(self, key: Hashable) -> None:
        task = self._calls.pop(key)
        if not task.cancelled():
            task.exception()  # or asyncio would log it if every caller was cancelled
