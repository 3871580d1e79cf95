"""Tracks the slot and the memory that one request holds."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from runtally.contract.errors import InvalidRequest, Unavailable
from runtally.engine.admission.arrival_queue import RETRY_AFTER_S, Traffic
from runtally.engine.admission.controller import AdmissionController
from runtally.engine.admission.fair_semaphore import FairSemaphore

T = TypeVar("T")

# The key of a request's `Admission` in its ASGI scope.
ADMISSION_KEY = "runtally.admission"

# Watch for a disconnect only after this long. Most waits are shorter, and not worth the task.
WATCH_DISCONNECT_AFTER_S = 0.05
# A queued write reports a stall at this interval, which is below the shortest heartbeat timeout.
STALL_REPORT_INTERVAL_S = 0.5

Receive = Callable[[], Awaitable[Any]]


class ClientDisconnected(InvalidRequest):
    """Appears only in metrics and logs, since there is no client to answer."""


class Admission:
    """Holds at most one slot, and swaps it for another as more is known about the request.

    Set `receive` only when the body is no longer needed: watching for a disconnect consumes it.
    """

    __slots__ = (
        *("_api_key", "_body_bytes", "_disconnected", "_on_unidentified_stall", "_owner"),
        *("_tracked_as", "_slots"),
        *("authenticated", "controller", "receive", "workspace_id", "writes"),
    )

    def __init__(
        self,
        controller: AdmissionController,
        writes: bool = False,
        api_key: str | None = None,
        on_unidentified_stall: Callable[[str | None], None] | None = None,
    ) -> None:
        self.controller = controller
        self.writes = writes
        self.workspace_id: str | None = None
        self.authenticated = False
        self.receive: Receive | None = None
        self._api_key = api_key
        self._on_unidentified_stall = on_unidentified_stall
        self._slots: FairSemaphore | None = None
        self._owner: Hashable = None
        self._tracked_as: tuple[str, Traffic] | None = None
        self._body_bytes = 0
        self._disconnected: asyncio.Task[None] | None = None

    async def arrive(self, workspace_id: str, traffic: Traffic, body_bytes: int) -> None:
        """Waits until the process has time for the request, and takes a slot."""
        self.workspace_id = workspace_id
        arrivals = self.controller.arrivals
        if not (
            arrivals.try_start(workspace_id, traffic, body_bytes)
            or await arrivals.wait(workspace_id, traffic, body_bytes)
        ):
            self._note_shed()
            raise Unavailable(
                "The service is overloaded: this request would wait too long. Retry shortly.",
                retry_after_s=RETRY_AFTER_S,
            )
        self.enter(workspace_id)
        if traffic in (Traffic.HEAVY, Traffic.OVERVIEW, Traffic.LARGE_BATCH, Traffic.SMALL_EXPORT):
            self._tracked_as = workspace_id, traffic
            self.controller.backlog.track(workspace_id, traffic, self)

    def enter(self, workspace_id: str | None) -> None:
        """Takes one of the workspace's slots. With None, takes a slot for an unchecked key."""
        self.workspace_id, controller = workspace_id, self.controller
        if workspace_id is None:
            slots, owner = controller.unidentified, self._api_key
        else:
            slots, owner = controller.writes if self.writes else controller.reads, workspace_id
        if not self.try_swap_slot(slots, owner):
            raise self.shed(slots)

    def identify(self, workspace_id: str) -> None:
        """Moves the request to the workspace that its key belongs to."""
        self.authenticated = True
        if self._slots is None:
            self.workspace_id = workspace_id
        elif workspace_id != self.workspace_id:
            self.enter(workspace_id)

    def treat_as_read(self) -> None:
        """Moves a POST that changes nothing to a slot for reads."""
        if self.writes:
            self.writes = False
            self.enter(self.workspace_id)

    def try_swap_slot(self, slots: FairSemaphore, owner: Hashable) -> bool:
        if not slots.try_acquire(owner):
            return False
        if self._slots is not None:
            self._slots.release(self._owner)
        self._slots, self._owner = slots, owner
        return True

    def release_slot(self) -> None:
        if self._slots is not None:
            self._slots.release(self._owner)
            self._slots = None
        if self._tracked_as is not None:
            self.controller.backlog.untrack(*self._tracked_as, self)
            self.controller.arrivals.notify()
            self._tracked_as = None

    async def acquire(
        self, semaphore: FairSemaphore, amount: int = 1, *, urgent: bool = False
    ) -> None:
        """Queues for the semaphore unless the client disconnects. The caller must release it."""
        try:
            await semaphore.acquire(self.workspace_id, amount, self._wait, urgent=urgent)
        except Unavailable:
            raise self.shed(semaphore) from None

    @asynccontextmanager
    async def long_query(self, kind: Traffic, *, urgent: bool = False) -> AsyncIterator[None]:
        """Holds a slot for a query that can keep a core of the database busy."""
        await self.acquire(self.controller.long_queries[kind], urgent=urgent)
        try:
            yield
        finally:
            self.controller.long_queries[kind].release(self.workspace_id)

    async def wait_for_batch(self, workspace_id: str, read: asyncio.Future[T]) -> T:
        """Awaits a read that shares a query with others, as part of the workspace's backlog."""
        backlog = self.controller.backlog
        backlog.track(workspace_id, Traffic.READ, read)
        try:
            return await read
        finally:
            backlog.untrack(workspace_id, Traffic.READ, read)

    async def queue_for_body(self, size_bytes: int) -> None:
        """Waits for memory before the body is read, and holds it until the request ends."""
        await self.acquire(self.controller.body_bytes, size_bytes)
        self._body_bytes = size_bytes

    def grow_body(self, size_bytes: int) -> None:
        """Raises the memory held to `size_bytes`. Never waits, as two bodies could deadlock."""
        budget, extra_bytes = self.controller.body_bytes, size_bytes - self._body_bytes
        if extra_bytes > 0:
            if not budget.try_acquire(self.workspace_id, extra_bytes):
                raise self.shed(budget)
            self._body_bytes = size_bytes

    def shed(self, exhausted: FairSemaphore) -> Unavailable:
        self._note_shed()
        return exhausted.overloaded()

    def disconnected(self, receive: Receive) -> asyncio.Task[None]:
        """Returns a task that completes when the client disconnects."""
        if self._disconnected is None:
            self._disconnected = asyncio.create_task(_until_disconnect(receive))
        return self._disconnected

    def close(self) -> None:
        self.release_slot()
        if self._body_bytes:
            self.controller.body_bytes.release(self.workspace_id, self._body_bytes)
        if self._disconnected is not None:
            self._disconnected.cancel()

    async def _wait(self, granted: asyncio.Future[None]) -> None:
        await asyncio.wait((granted,), timeout=WATCH_DISCONNECT_AFTER_S)
        timeout_s = STALL_REPORT_INTERVAL_S if self.writes else None
        while not granted.done():
            watched = [self.disconnected(self.receive)] if self.receive else []
            done, _ = await asyncio.wait(
                (granted, *watched), timeout=timeout_s, return_when=asyncio.FIRST_COMPLETED
            )
            if done != {granted}:
                self._report_stall()
            if done - {granted}:
                raise ClientDisconnected("The connection closed while the request was queued.")

    def _note_shed(self) -> None:
        self.controller.metrics.requests_shed.inc()
        self._report_stall()

    def _report_stall(self) -> None:
        """Reports a stall, because a write that was shed or delayed may have been a heartbeat."""
        if not self.writes:
            return
        if self.workspace_id is not None:
            self.controller.writer.note_stalled(self.workspace_id)
        elif self._on_unidentified_stall is not None:
            self._on_unidentified_stall(self._api_key)


async def _until_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
