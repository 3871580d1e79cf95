"""Lists and streams events, and waits for a run to change.

A waiting request holds no database connection.
"""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import suppress
from functools import partial

from runtally.contract.errors import EventsExpired
from runtally.contract.events import Event, EventPage, EventsQuery, StreamQuery
from runtally.contract.run_queries import RunQuery, Until
from runtally.contract.runs import InputStatus, Run
from runtally.engine.service import Caller
from runtally.features.common import no_such_run
from runtally.features.events import queries
from runtally.features.events.queries import EventFilter
from runtally.features.events.watcher import EventWatcher, Watch
from runtally.features.runs.service import full_view, get_run, read_run, resolve_run_id
from runtally.features.workspaces.auth import require_valid_key
from runtally.models.runs import RunState

STREAM_PAGE_SIZE = 1_000
KEEPALIVE_INTERVAL_S = 15
# Added to the API key cache's TTL, this disconnects a revoked key's reader within 5 s.
KEY_CHECK_INTERVAL_S = 1.5

_AWAITED_EVENTS = {
    Until.ENDED: {"run.ended"},
    Until.PAUSED: {"run.ended", "run.paused"},
    Until.ANSWERED: {"run.ended", "run.answered"},
}


async def list_events(caller: Caller, query: EventsQuery) -> EventPage:
    only = _filter_of(caller, query)
    if not query.wait_s:
        return await _page_from_database(caller, query.after, only, query.limit)
    deadline = time.monotonic() + query.wait_s
    with caller.service.component(EventWatcher).watching(caller.admission, only) as watch:
        page = await _first_page(caller, watch, query.after, only, query.limit)
        waiting = True
        while waiting and not page.items:
            waiting = await wait_for_event(caller, watch, deadline)
            if not waiting:  # poll once more, so that an empty reply is never stale
                await watch.buffer.catch_up()
            page = await _next_page(caller, watch, page.next_after, only, query.limit)
        return page


async def follow_events(caller: Caller, query: StreamQuery) -> AsyncGenerator[list[Event], None]:
    """Yields batches of events in order, until the process stops.

    The first batch is yielded immediately, so that errors are raised before streaming starts. An
    empty batch means that nothing happened for `KEEPALIVE_INTERVAL_S`.
    """
    only = _filter_of(caller, query)
    watcher = caller.service.component(EventWatcher)
    with watcher.watching(caller.admission, only) as watch:
        page = await _first_page(caller, watch, query.after, only, STREAM_PAGE_SIZE)
        while True:
            yield page.items
            if len(page.items) == STREAM_PAGE_SIZE:
                watch.notified.set()  # there may be more, so do not wait
            await wait_for_event(caller, watch, time.monotonic() + KEEPALIVE_INTERVAL_S)
            if watcher.stopping:
                return
            page = await _next_page(caller, watch, page.next_after, only, STREAM_PAGE_SIZE)


async def wait_for_run(caller: Caller, run: str, query: RunQuery) -> Run:
    """Returns the run once it has reached the state `until`, or after `wait_s`."""
    if not query.wait_s:
        return await get_run(caller, run)
    deadline = time.monotonic() + query.wait_s
    run_id = await resolve_run_id(caller, run)
    read = partial(read_run, caller, run_id)
    watcher = caller.service.component(EventWatcher)
    with watcher.watching(
        caller.admission, EventFilter(run_id), _AWAITED_EVENTS[query.until]
    ) as watch:
        buffer = watch.buffer
        if buffer.last_seq is None:
            await buffer.catch_up()
        watch.notified.clear()
        stored = await read()
        question_number = stored.state.pause.number if stored.state.pause else 1
        while not _condition_met(stored.state, query.until, question_number):
            if not await wait_for_event(caller, watch, deadline):
                return await full_view(caller, await read())
            stored = await buffer.run_reads.join((run_id, buffer.last_seq), read)
        return await full_view(caller, stored)


def _condition_met(run: RunState, until: Until, question_number: int) -> bool:
    """Returns whether the run is in the state `until`, or has passed through it."""
    if run.ended_at is not None:
        return True
    if until is Until.ENDED or run.pause is None:
        return False
    # A later question implies that the earlier one was answered.
    answered = run.pause.number > question_number or run.pause.input_status is InputStatus.ANSWERED
    return until is Until.PAUSED or answered


async def wait_for_event(caller: Caller, watch: Watch, deadline: float) -> bool:
    """Returns True on an event, and False at the deadline or when the process is stopping."""
    watcher = caller.service.component(EventWatcher)
    while not watcher.stopping and (remaining_s := deadline - time.monotonic()) > 0:
        with suppress(TimeoutError):
            async with asyncio.timeout(min(remaining_s, KEY_CHECK_INTERVAL_S)):
                await watch.notified.wait()
        await require_valid_key(caller)
        if watch.notified.is_set() and not watcher.stopping:
            watch.notified.clear()
            return True
    return False


def _filter_of(caller: Caller, query: StreamQuery) -> EventFilter:
    run_id = query.run_id and query.run_id.lower()
    return EventFilter(run_id, caller.customer_filter(query.customer))


async def _first_page(
    caller: Caller, watch: Watch, after: int | None, only: EventFilter, limit: int
) -> EventPage:
    """Reads the first page for a reader that may go on to wait.

    The buffer must have polled before this read, or an event could be missed between the two.
    """
    buffer = watch.buffer
    if buffer.last_seq is None or (after is not None and buffer.events_after(after, only, 1)):
        await buffer.catch_up()
    watch.notified.clear()
    return await _next_page(caller, watch, after, only, limit)


async def _next_page(
    caller: Caller, watch: Watch, after: int | None, only: EventFilter, limit: int
) -> EventPage:
    """Reads a page from the buffer if possible, and otherwise from the database."""
    if after is not None and (events := watch.buffer.events_after(after, only, limit)) is not None:
        return EventPage(items=events, next_after=events[-1].seq if events else after)
    return await _page_from_database(caller, after, only, limit)


async def _page_from_database(
    caller: Caller, after: int | None, only: EventFilter, limit: int
) -> EventPage:
    async with caller.database.reading() as session:
        event_range = await queries.read_events(
            session, caller.workspace_id, after or 0, limit, only
        )
    if event_range is None:
        raise no_such_run(only.run_id or "")
    events, expired_through = event_range.events, event_range.expired_through
    if after is not None and after < expired_through:
        raise EventsExpired(
            f"Events up to {expired_through} have expired, so some after {after} are gone. Note "
            "the workspace's `last_seq`, list its runs again, and follow events from there."
        )
    if len(events) == limit and events[-1].seq < expired_through:
        # The request for the next page would get a 410, so skip past the expired events.
        return await _page_from_database(caller, expired_through, only, limit)
    last_seq = events[-1].seq if events else after or 0
    return EventPage(items=events, next_after=max(last_seq, expired_through))
