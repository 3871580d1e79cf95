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
# While no request is waiting, queueing a small burst would cost more than it saves.
BURST_COST = 24
# What a queue of urgent requests may start in its turn. Any other starts one request.
URGENT_SHARE = 8
# A new request is shed if it would wait longer than this, at the rate that its queue has moved.
MAX_EXPECTED_WAIT_S = 1
# A fast queue's requests cost little more to serve than to reject, so they may wait longer.
FAST_STARTS_PER_S = 500
MAX_EXPECTED_FAST_WAIT_S = 2.25
# That rate is trusted once a request has waited this long. It is also credited with a few starts,
# since a queue moves in steps. So a short burst is never shed.
MIN_OBSERVED_WAIT_S = 0.2
ASSUMED_STARTS = 8
RATE_WINDOW_S = 2
MAX_WAIT_S = 2.5
# For each queue. It is also the most connections that a process accepts.
MAX_WAITING = 8_192
# Rejecting takes time too. Past this rate the 503 is delayed, or callers that retry at once would
# leave no time for work.
SHED_PER_S = 1_500
SHED_BURST = 64
# A slow queue has a lower limit: this many for each request that it starts. Any more are from
# callers that ignore `Retry-After`, so they wait that long here.
SHED_PER_START = 16
RETRY_AFTER_S = 1
# How often to check whether a backed-up workspace has caught up.
POLL_S = 0.002
SWEEP_S = 0.05
# With this many waiting, the loop pauses for each request that it starts: see `_run_iteration`.
CROWDED = 64
PAUSE_PER_START_S = 0.000_015


class Traffic(IntEnum):
    """The kinds of request. Each has its own queue in each workspace."""

    # Heartbeats, usage and finishes: without them, work that is under way is lost or unpaid.
    URGENT = auto()
    WRITE = auto()
    SMALL_BATCH = auto()
    LARGE_BATCH = auto()
    # A few spans. A larger export is a large batch.
    SMALL_EXPORT = auto()
    READ = auto()
    # Verdicts, test histories, long pages, the dashboard and MCP calls.
    HEAVY = auto()
    # The dashboard's home page, which reads every live run.
    OVERVIEW = auto()
    REPORT = auto()
    # Lists with unindexed filters.
    SCAN = auto()


_WRITES = frozenset(
    {Traffic.URGENT, Traffic.WRITE, Traffic.SMALL_BATCH, Traffic.LARGE_BATCH, Traffic.SMALL_EXPORT}
)
# The Python client sends its heartbeats and usage in small batches.
_URGENT = frozenset({Traffic.URGENT, Traffic.SMALL_BATCH})
_SLOW = frozenset(
    {Traffic.LARGE_BATCH, Traffic.HEAVY, Traffic.OVERVIEW, Traffic.REPORT, Traffic.SCAN}
)


class _Waiter(NamedTuple):
    arrived_at: float
    cost: int
    # Receives False if the request is shed.
    admitted: asyncio.Future[bool]


@dataclass(slots=True)
class _Queue:
    # How many requests were started, or shed promptly, since when. Older ones count less.
    since: float
    started: float = 0
    shed: float = 0
    waiters: deque[_Waiter] = field(default_factory=deque)

    def is_delayed(self, now: float) -> bool:
        return bool(self.waiters) and now - self.waiters[0].arrived_at > MIN_OBSERVED_WAIT_S

    def is_too_long(self, now: float) -> bool:
        if not self.is_delayed(now):
            return False
        rate = (self.started + ASSUMED_STARTS) / (now - self.since)
        limit_s = MAX_EXPECTED_FAST_WAIT_S if rate > FAST_STARTS_PER_S else MAX_EXPECTED_WAIT_S
        return len(self.waiters) > rate * limit_s

    def expire(self, now: float) -> None:
        while self.waiters and now - self.waiters[0].arrived_at > MAX_WAIT_S:
            _resolve(self.waiters.popleft().admitted, admitted=False)
        if now - self.since > RATE_WINDOW_S:
            self.since = (self.since + now) / 2
            self.started /= 2
            self.shed /= 2

    def start(self, share: int) -> int:
        """Starts requests until they have cost `share`, and returns what they did cost."""
        cost = 0
        while self.waiters and cost < share:
            waiter = self.waiters.popleft()
            _resolve(waiter.admitted, admitted=True)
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
        self._to_shed: dict[str, deque[asyncio.Future[bool]]] = {}  # by workspace
        self._next_sweep_at = 0.0
        self._next_shed_at = 0.0
        self._is_scheduled = False
        self._poll: asyncio.TimerHandle | None = None
        self.waiting = 0

    def try_start(self, workspace_id: str, traffic: Traffic, body_bytes: int) -> bool:
        """Whether a request may start without waiting."""
        if (
            self._spent >= (COST_PER_ITERATION if self._queues else BURST_COST)
            or (workspace_id, traffic) in self._queues
            or self._is_backed_up(workspace_id, traffic)
        ):
            return False
        self._spent += _cost(traffic, body_bytes)
        self._schedule()
        return True

    async def wait(self, workspace_id: str, traffic: Traffic, body_bytes: int) -> bool:
        """Waits for the request's turn. Returns False if it is shed, which is usually at once."""
        now, key = time.monotonic(), (workspace_id, traffic)
        queue = self._queues.get(key) or _Queue(since=now)
        self.waiting += 1
        try:
            if len(queue.waiters) >= MAX_WAITING or queue.is_too_long(now):
                await self._pace_rejection(workspace_id, queue)
                return False
            waiter = _Waiter(
                now, _cost(traffic, body_bytes), asyncio.get_running_loop().create_future()
            )
            self._queues.setdefault(key, queue).waiters.append(waiter)
            self._schedule()
            return await waiter.admitted
        finally:
            self.waiting -= 1

    def notify(self) -> None:
        """Checks the queues now, because a backlog has shrunk."""
        if self._queues:
            self._schedule()

    async def _pace_rejection(self, workspace_id: str, queue: _Queue) -> None:
        if queue.shed < SHED_PER_START * (queue.started + ASSUMED_STARTS):
            queue.shed += 1
        elif self.waiting <= MAX_WAITING:
            await asyncio.sleep(RETRY_AFTER_S)
        delayed = len(self._to_shed.get(workspace_id, ()))
        if delayed < MAX_WAITING and (delayed or not self._may_shed(time.monotonic())):
            turn = asyncio.get_running_loop().create_future()
            self._to_shed.setdefault(workspace_id, deque()).append(turn)
            self._schedule()
            await turn

    def _may_shed(self, now: float) -> bool:
        if self._next_shed_at > now:
            return False
        self._next_shed_at = max(self._next_shed_at, now - SHED_BURST / SHED_PER_S) + 1 / SHED_PER_S
        return True

    def _schedule(self) -> None:
        if not self._is_scheduled:
            self._is_scheduled = True
            asyncio.get_running_loop().call_soon(self._run_iteration)

    def _run_iteration(self) -> None:
        """Runs once in each iteration in which requests arrive or can start."""
        self._is_scheduled, self._spent = False, 0
        now = time.monotonic()
        self._shed_some(now)
        if now >= self._next_sweep_at:
            self._sweep(now)
        spent = self._start_some()
        if spent and self.waiting > CROWDED:
            # The server's thread needs the GIL to deliver requests and their bodies. Unless a busy
            # loop gives it up, they wait in that thread's queue, where nothing can overtake them.
            time.sleep(PAUSE_PER_START_S * min(spent, COST_PER_ITERATION))
        if self._poll is not None:
            self._poll.cancel()
        if self._queues and spent:
            self._schedule()
        elif self._queues or self._to_shed:
            self._poll = asyncio.get_running_loop().call_later(POLL_S, self._schedule)

    def _shed_some(self, now: float) -> None:
        while self._to_shed and self._may_shed(now):
            waiters = self._to_shed.pop(workspace_id := next(iter(self._to_shed)))
            _resolve(waiters.popleft(), admitted=False)
            if waiters:
                self._to_shed[workspace_id] = waiters  # now last in the rotation

    def _sweep(self, now: float) -> None:
        """Reports delays and sheds old requests in every queue, however far off its turn is."""
        self._next_sweep_at = now + SWEEP_S
        for (workspace_id, traffic), queue in self._queues.items():
            if traffic in _WRITES and queue.is_delayed(now):
                self._on_delay(workspace_id)
            queue.expire(now)

    def _start_some(self) -> int:
        """Gives the queues their turns, and returns the cost of the requests that it started."""
        stuck = spent = 0
        while spent < COST_PER_ITERATION and stuck < len(self._queues):
            key = workspace_id, traffic = next(iter(self._queues))
            queue = self._queues.pop(key)
            if self._is_backed_up(workspace_id, traffic):
                stuck += 1
            else:
                stuck = 0
                spent += queue.start(URGENT_SHARE if traffic in _URGENT else 1)
            if queue.waiters:
                self._queues[key] = queue  # now last in the rotation
        return spent


def _cost(traffic: Traffic, body_bytes: int) -> int:
    """A slow request starts alone, so that it is in the backlog before the next is considered."""
    return BURST_COST if traffic in _SLOW else 1 + body_bytes // KIB


def _resolve(turn: asyncio.Future[bool], *, admitted: bool) -> None:
    if not turn.done():  # its request may have been cancelled
        turn.set_result(admitted)
