"""Polls each watched workspace for new events, and wakes the readers that wait for them.

All readers of a workspace in this process share one poll and one buffer.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from runtally.contract.errors import RuntallyError, Unavailable
from runtally.contract.events import Event
from runtally.engine.admission.fair_semaphore import FairSemaphore
from runtally.engine.admission.request import Admission
from runtally.engine.read_pool import ReadPool
from runtally.engine.service import Service
from runtally.engine.singleflight import SingleFlight
from runtally.engine.tasks import cancel_all, spawn_detached
from runtally.engine.unit_of_work import UnitOfWork
from runtally.features.events import queries
from runtally.features.events.queries import ALL_EVENTS, EventFilter
from runtally.features.runs.queries.runs import StoredRun

# One workspace's share of these, plus its reads and writes, stays below the connection limit of a
# worker process.
MAX_WAITING_READERS = 6_000
BUFFERED_EVENTS = 1_000
POLL_INTERVAL_S = 0.25
# Poll even with Redis: the writing process may have lost Redis, or died before it published.
POLL_INTERVAL_WITH_REDIS_S = 1
# The minimum time between two polls of a workspace, and between two announcements to Redis.
MIN_INTERVAL_S = 0.02
# How long a buffer outlives its last reader, since a long-polling reader soon returns.
LINGER_S = 5

log = logging.getLogger(__name__)


@dataclass(slots=True, eq=False)
class Watch:
    """One waiting reader. An event of one of `types` sets `notified`. None means every type."""

    buffer: "FeedBuffer"
    types: Collection[str] | None
    notified: asyncio.Event = field(default_factory=asyncio.Event)

    def notify(self, event_types: set[str]) -> None:
        if self.types is None or not event_types.isdisjoint(self.types):
            self.notified.set()


class FeedBuffer:
    """A workspace's latest events: a gapless range that ends at `last_seq`."""

    def __init__(self, read_pool: ReadPool, workspace_id: str) -> None:
        self._read_pool = read_pool
        self._workspace_id = workspace_id
        self._events: list[Event] = []
        self._expired_through = 0
        self._next_poll: asyncio.Future[Exception | None] | None = None
        self.last_seq: int | None = None
        self.poll_requested = asyncio.Event()
        self.watches: defaultdict[EventFilter, set[Watch]] = defaultdict(set)
        # Each is called with the new events, or with None if some may have been missed.
        self.listeners: set[Callable[[list[Event] | None], None]] = set()
        self.last_reader_left_at = time.monotonic()
        self.run_reads: SingleFlight[StoredRun] = SingleFlight()

    def events_after(self, after: int, only: EventFilter, limit: int) -> list[Event] | None:
        """Returns the events after a `seq`, or None if they must be read from the database."""
        if self.last_seq is None:
            return None
        first = len(self._events) - (self.last_seq - after)
        if first < 0:
            return None
        if only == ALL_EVENTS:
            return self._events[first : first + limit]
        matching = list(filter(only.matches, self._events))
        return [event for event in matching if event.seq > after][:limit] if matching else None

    async def catch_up(self) -> None:
        """Waits for a poll that starts after this call."""
        if self._next_poll is None:
            self._next_poll = asyncio.get_running_loop().create_future()
            self.poll_requested.set()
        if (poll_error := await asyncio.shield(self._next_poll)) is not None:
            raise Unavailable(getattr(poll_error, "detail", "Retry shortly."), retry_after_s=1)

    async def poll(self) -> None:
        self.poll_requested.clear()
        waiters, self._next_poll = self._next_poll, None
        poll_error: Exception | None = None
        try:
            async with self._read_pool.reading(self._workspace_id) as session:
                limit = 0 if self.last_seq is None else BUFFERED_EVENTS
                event_range = await queries.read_events(
                    session, self._workspace_id, self.last_seq or 0, limit
                )
            if event_range is not None:
                self._append(event_range)
        except Exception as error:
            poll_error = error
            if not isinstance(error, RuntallyError):
                log.exception("The event feed could not be read")
        if waiters is not None:
            waiters.set_result(poll_error)

    def notify_all(self) -> None:
        for watches in self.watches.values():
            for watch in watches:
                watch.notified.set()
        for listener in self.listeners:
            listener(None)

    def _append(self, event_range: queries.EventRange) -> None:
        contiguous = self.last_seq == event_range.last_seq - len(event_range.events)
        if contiguous and event_range.expired_through == self._expired_through:
            self._events += event_range.events
            del self._events[:-BUFFERED_EVENTS]
            self._notify(event_range.events)
        else:  # too many new events, or some have expired: readers fall back to the database
            self._events = []
            self.notify_all()
        self.last_seq, self._expired_through = event_range.last_seq, event_range.expired_through

    def _notify(self, events: list[Event]) -> None:
        for listener in self.listeners:
            listener(events)
        event_types: defaultdict[EventFilter, set[str]] = defaultdict(set)
        for event in events:
            for run_id in None, event.run_id:
                event_types[EventFilter(run_id)].add(event.type)
                if event.customer is not None:
                    event_types[EventFilter(run_id, event.customer)].add(event.type)
        for only, types in event_types.items():
            for watch in self.watches.get(only, ()):
                watch.notify(types)


class EventWatcher:
    """Keeps a `FeedBuffer` for each workspace that has waiting readers.

    A local commit or a Redis message only triggers a poll. Events always come from the database.
    """

    def __init__(self, service: Service) -> None:
        self._read_pool = service.read_pool
        self._redis = service.redis
        service.writer.after_commit.append(self.note_commit)
        self._buffers: dict[str, FeedBuffer] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: asyncio.Task[None] | None = None
        self._announcer: asyncio.Task[None] | None = None
        self._unannounced: set[str] = set()
        self._subscribers: list[Callable[[list[str]], None]] = [self._request_polls]
        self.slots = FairSemaphore("slots for waiting readers", MAX_WAITING_READERS)
        self.stopping = False

    @property
    def readers(self) -> int:
        return self.slots.in_use

    @contextmanager
    def watching(
        self, admission: Admission, only: EventFilter, types: Collection[str] | None = None
    ) -> Iterator[Watch]:
        """Registers a waiting reader.

        The request trades its admission slot for a reader slot, because it may wait a long time.
        """
        workspace_id = admission.workspace_id
        assert workspace_id is not None
        if not self.slots.try_acquire(workspace_id):
            raise admission.shed(self.slots)
        admission.release_slot()
        buffer = self._buffers.get(workspace_id) or self._start_buffer(workspace_id)
        watch = Watch(buffer, types)
        buffer.watches[only].add(watch)
        try:
            yield watch
        finally:
            self.slots.release(workspace_id)
            buffer.last_reader_left_at = time.monotonic()
            buffer.watches[only].discard(watch)
            if not buffer.watches[only]:
                del buffer.watches[only]

    def note_commit(self, uow: UnitOfWork) -> None:
        """Triggers a poll here, and through Redis in other processes, if a commit made events."""
        if uow.events:
            self.publish(uow.workspace_id)

    def publish(self, topic: str) -> None:
        """Notifies the subscribers in every process, unless Redis loses it. It has no spaces."""
        self._notify([topic])
        if self._redis.configured:
            self._unannounced.add(topic)
            if self._announcer is None:
                self._announcer = spawn_detached(self._announce())

    def subscribe(self, subscriber: Callable[[list[str]], None]) -> None:
        self._subscribers.append(subscriber)
        self._listen()

    def release_readers(self) -> None:
        """Ends all current and future waits and streams, because the process is stopping."""
        self.stopping = True
        for buffer in self._buffers.values():
            buffer.notify_all()

    async def close(self) -> None:
        self.release_readers()
        await cancel_all(filter(None, [*self._tasks, self._listener]))
        if self._announcer is not None:
            await self._announcer

    def _listen(self) -> None:
        if self._listener is None:
            self._listener = spawn_detached(self._redis.listen(self._notify))

    def _notify(self, topics: list[str]) -> None:
        for subscriber in self._subscribers:
            subscriber(topics)

    def _request_polls(self, workspace_ids: list[str]) -> None:
        for workspace_id in workspace_ids:
            if buffer := self._buffers.get(workspace_id):
                buffer.poll_requested.set()

    def _start_buffer(self, workspace_id: str) -> FeedBuffer:
        self._listen()
        buffer = self._buffers[workspace_id] = FeedBuffer(self._read_pool, workspace_id)
        task = spawn_detached(self._poll_loop(workspace_id, buffer))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return buffer

    async def _poll_loop(self, workspace_id: str, buffer: FeedBuffer) -> None:
        while buffer.watches or time.monotonic() - buffer.last_reader_left_at < LINGER_S:
            interval_s = POLL_INTERVAL_WITH_REDIS_S if self._redis.listening else POLL_INTERVAL_S
            await buffer.poll()
            await asyncio.sleep(MIN_INTERVAL_S)
            with suppress(TimeoutError):
                async with asyncio.timeout(interval_s):
                    await buffer.poll_requested.wait()
        del self._buffers[workspace_id]

    async def _announce(self) -> None:
        try:
            while self._unannounced:
                topics, self._unannounced = self._unannounced, set()
                await self._redis.announce(topics)
                await asyncio.sleep(MIN_INTERVAL_S)
        finally:
            self._announcer = None
