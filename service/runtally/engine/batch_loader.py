"""Combines concurrent loads by key into one query."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from typing import Generic, TypeVar

from runtally.engine.tasks import spawn_detached

T = TypeVar("T")
Group = TypeVar("Group")
Key = TypeVar("Key")
_Load = tuple[Key, asyncio.Future[T]]


class BatchLoader(Generic[Group, Key, T]):
    """Loads values by key, with one query at a time per group.

    A load that arrives during a query joins the next one, so it sees every earlier commit.
    """

    def __init__(
        self,
        query: Callable[[Group, set[Key]], Awaitable[Mapping[Key, T]]],
        not_found: Callable[[Key], Exception],
        batch_size: int,
    ) -> None:
        self._query = query
        self._not_found = not_found
        self._batch_size = batch_size
        self._queues: dict[Group, tuple[deque[_Load[Key, T]], asyncio.Task[None]]] = {}

    def load(self, group: Group, key: Key) -> asyncio.Future[T]:
        if group not in self._queues:
            self._queues[group] = deque(), spawn_detached(self._drain(group))
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queues[group][0].append((key, future))
        return future

    async def _drain(self, group: Group) -> None:
        waiting, _ = self._queues[group]
        batch: list[_Load[Key, T]] = []
        try:
            while batch := [waiting.popleft() for _ in range(min(len(waiting), self._batch_size))]:
                await self._load_batch(group, batch)
        except Exception as error:
            # Fail the queued loads too. Each batch would otherwise wait out the same outage.
            for _, future in (*batch, *waiting):
                if not future.done():
                    future.set_exception(error)
        finally:
            del self._queues[group]

    async def _load_batch(self, group: Group, batch: list[_Load[Key, T]]) -> None:
        found = await self._query(group, {key for key, _ in batch})
        for key, future in batch:
            if future.done():
                continue  # its caller was cancelled
            if key in found:
                future.set_result(found[key])
            else:
                future.set_exception(self._not_found(key))
