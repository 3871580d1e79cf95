"""A semaphore that no single owner can exhaust."""

import asyncio
from bisect import insort
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from runtally.contract.errors import Unavailable

# An owner may hold this fraction of what the other owners leave.
MAX_SHARE = 0.75

Wait = Callable[[asyncio.Future[None]], Awaitable[object]]


class _Waiter(NamedTuple):
    amount: int
    urgent: bool
    granted: asyncio.Future[None]


async def _wait_until_granted(granted: asyncio.Future[None]) -> None:
    await asyncio.wait((granted,))


class FairSemaphore:
    """Shares `capacity` units between owners, which are usually workspaces.

    An owner's limit shrinks as others take more, so there is always room for a new owner. The
    last unit goes only to an owner that holds none. Waiting owners are served round-robin.
    `max_held` and `max_waiting` apply to each owner; `resource` names the units in errors.
    """

    def __init__(
        self,
        resource: str,
        capacity: int,
        *,
        max_held: int | None = None,
        max_waiting: int = 0,
        timeout_s: float | None = None,
    ) -> None:
        self.capacity = capacity
        self.max_waiting = max_waiting
        self.timeout_s = timeout_s
        self.in_use = 0
        self._resource = resource
        self._max_held = capacity if max_held is None else max_held
        self._held: dict[Hashable, int] = {}
        self._queues: dict[Hashable, list[_Waiter]] = {}

    @property
    def waiting(self) -> int:
        return sum(map(len, self._queues.values()))

    def waiting_of(self, owner: Hashable) -> int:
        return len(self._queues.get(owner, ()))

    def try_acquire(self, owner: Hashable, amount: int = 1) -> bool:
        held = self._held.get(owner, 0)
        total, left_by_others = held + amount, self.capacity - self.in_use + held
        limit = left_by_others if total == 1 else MAX_SHARE * left_by_others
        if total > limit or total > self._max_held:
            return False
        self._held[owner] = total
        self.in_use += amount
        return True

    async def acquire(
        self,
        owner: Hashable,
        amount: int = 1,
        wait: Wait = _wait_until_granted,
        *,
        urgent: bool = False,
    ) -> None:
        """Takes `amount` units, queueing if necessary.

        `wait` must return once its future is done, or raise to give up, and never cancel it.
        """
        if self.try_acquire(owner, amount):
            return
        if self.waiting_of(owner) >= self.max_waiting:
            raise self.overloaded()
        waiter = _Waiter(amount, urgent, asyncio.get_running_loop().create_future())
        # Smallest first: only the head of a queue is tried, and must not block a waiter that fits.
        queue = self._queues.setdefault(owner, [])
        insort(queue, waiter, key=lambda each: (each.amount, not each.urgent))
        try:
            async with asyncio.timeout(self.timeout_s):
                await wait(waiter.granted)
        except TimeoutError:
            self._abandon(owner, waiter)
            raise self.overloaded() from None
        except BaseException:
            self._abandon(owner, waiter)
            raise

    def release(self, owner: Hashable, amount: int = 1) -> None:
        self.in_use -= amount
        if held := self._held.pop(owner) - amount:
            self._held[owner] = held
        while self._queues and self.in_use < self.capacity and self._grant_next():
            pass

    def overloaded(self) -> Unavailable:
        return Unavailable(
            f"The service is overloaded: it has no more {self._resource} for this caller. "
            "Retry shortly.",
            retry_after_s=1,
        )

    def _grant_next(self) -> bool:
        for owner, queue in self._queues.items():
            if self.try_acquire(owner, queue[0].amount):
                queue.pop(0).granted.set_result(None)
                del self._queues[owner]
                if queue:
                    self._queues[owner] = queue  # now last in the rotation
                return True
        return False

    def _abandon(self, owner: Hashable, waiter: _Waiter) -> None:
        if waiter.granted.done():
            self.release(owner, waiter.amount)
            return
        self._queues[owner].remove(waiter)
        if not self._queues[owner]:
            del self._queues[owner]
