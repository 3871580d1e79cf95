"""Starts requests no faster than the process can serve them, and sheds by their waiting time.

Requests wait here before their bodies are read. Only a few start in each iteration of the event
loop, so iterations stay short, and a workspace that floods the process queues behind itself.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple

from runtally.contract.limits import KIB

# What may start in one iteration. A request costs 1, and 1 more for each KiB of its body.
COST_PER_ITERATION = 8
# What a queue of urgent requests may start in its turn. Any other starts one request.
URGENT_SHARE = 8
# A new request is shed if it would wait longer than this, at the rate that its queue has moved.
MAX_EXPECTED_WAIT_S = 2
# That rate is trusted once a request has waited this long, so a short burst is never shed.
MIN_OBSERVED_WAIT_S = 0.2
MAX_WAIT_S = 2.5
# For each queue. It is also the most connections that a process accepts.
MAX_WAITING = 8_192
RATE_WINDOW_S = 2
# How often to check whether a backed-up workspace has caught up.
POLL_S = 0.002


class Traffic(IntEnum):
    """The kinds of request. Each has its own queue in each workspace."""

    # Heartbeats, usage and finishes: without them, work that is under way is lost or unpaid.
    URGENT = auto()
    WRITE = auto()
    BATCH = auto()
    READ = auto()
    REPORT = auto()


READS = frozenset({Traffic.READ, Traffic.REPORT})


class _Waiter(NamedTuple):
    arrived_at: float
    cost: int
    # Receives False if the request is shed.
    admitted: asyncio.Future[bool]


@dataclass(slots=True)
class _Queue:
    # How many requests have started since when. Older starts count less.
    since: float
    started: float = 0
    waiters: deque[_Waiter] = field(default_factory=deque)

    def is_too_long(self, now: float) -> bool:
        if not self.waiters or now - self.waiters[0].arrived_at < MIN_OBSERVED_WAIT_S:
            return False
        return len(self.waiters) * (now - self.since) / (self.started + 1) > MAX_EXPECTED_WAIT_S

    def expire(self, now: float) -> None:
        while self.waiters and now - self.waiters[0].arrived_at > MAX_WAIT_S:
            _resolve(self.waiters.popleft(), admitted=False)
        if now - self.since > RATE_WINDOW_S:
            self.since, self.started = (self.since + now) / 2, self.started / 2

    def start(self, share: int) -> int:
        """Starts requests until they have cost `share`, and returns what they did cost."""
        cost = 0
        while self.waiters and cost < share:
            waiter = self.waiters.popleft()
            _resolve(waiter, admitted=True)
            cost += waiter.cost
            self.started += 1
        return cost


class ArrivalQueue:
    """Serves its queues round-robin.

    `is_backed_up` says whether a workspace's earlier requests already fill the queue of the next
    resource. `on_delay` is called while a workspace's writes are kept waiting.
    """

    def __init__(
        self, is_backed_up: Callable[[str, Traffic], bool], on_delay: Callable[[str], None]
    ) -> None:
        self._is_backed_up = is_backed_up
        self._on_delay = on_delay
        self._queues: dict[tuple[str, Traffic], _Queue] = {}
        self._spent = 0
        self._is_scheduled = False
        self._poll: asyncio.TimerHandle | None = None
        self.waiting = 0

    def try_start(self, workspace_id: str, traffic: Traffic, body_bytes: int) -> bool:
        """Whether a request may start without waiting."""
        if (
            self._spent >= COST_PER_ITERATION
            or (workspace_id, traffic) in self._queues
            or self._is_backed_up(workspace_id, traffic)
        ):
            return False
        self._spent += _cost(body_bytes)
        self._schedule()
        return True

    async def wait(self, workspace_id: str, traffic: Traffic, body_bytes: int) -> bool:
        """Waits for the request's turn. Returns False if it is shed, which is usually at once."""
        now, key = time.monotonic(), (workspace_id, traffic)
        queue = self._queues.get(key) or _Queue(since=now)
        if len(queue.waiters) >= MAX_WAITING or queue.is_too_long(now):
            return False
        waiter = _Waiter(now, _cost(body_bytes), asyncio.get_running_loop().create_future())
        self._queues.setdefault(key, queue).waiters.append(waiter)
        self._schedule()
        self.waiting += 1
        try:
            return await waiter.admitted
        finally:
            self.waiting -= 1

    def _schedule(self) -> None:
        if not self._is_scheduled:
            self._is_scheduled = True
            asyncio.get_running_loop().call_soon(self._start_some)

    def _start_some(self) -> None:
        """Runs once in each iteration in which requests arrive or can start."""
        self._is_scheduled, self._spent = False, 0
        now, stuck, spent = time.monotonic(), 0, 0
        while spent < COST_PER_ITERATION and stuck < len(self._queues):
            key = workspace_id, traffic = next(iter(self._queues))
            queue = self._queues.pop(key)
            queue.expire(now)
            if self._is_backed_up(workspace_id, traffic):
                stuck += 1
            else:
                stuck = 0
                spent += queue.start(URGENT_SHARE if traffic is Traffic.URGENT else 1)
            if queue.waiters:
                self._queues[key] = queue  # now last in the rotation
                waited_s = now - queue.waiters[0].arrived_at
                if waited_s > MIN_OBSERVED_WAIT_S and traffic not in READS:
                    self._on_delay(workspace_id)
        if self._poll is not None:
            self._poll.cancel()
        if self._queues and spent:
            self._schedule()
        elif self._queues:
            self._poll = asyncio.get_running_loop().call_later(POLL_S, self._schedule)


def _cost(body_bytes: int) -> int:
    return 1 + body_bytes // KIB


def _resolve(waiter: _Waiter, *, admitted: bool) -> None:
    if not waiter.admitted.done():  # its request may have been cancelled
        waiter.admitted.set_result(admitted)
