"""Events"""

from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from runtally.contract.codec.requests import convert_request
from runtally.contract.errors import InvalidRequest, RuntallyError
from runtally.contract.events import Event, EventPage, EventsQuery, StreamQuery
from runtally.contract.workspaces import Scope
from runtally.engine.service import Caller
from runtally.features.events import service as event_service
from runtally.http.context import EVENT_STREAM, RequestContext, Response, encode
from runtally.http.routing import route

_STREAM_HEADERS = {"cache-control": "no-store", "x-accel-buffering": "no"}


@route("list_events", "GET", "/v1/events", Scope.READ, for_customers=True)
async def list_events(caller: Caller, query: EventsQuery, context: RequestContext) -> EventPage:
    """List the events after a `seq`, oldest first.

    If there are none, `wait_s` delays the reply until there is one. Continue from `next_after`.
    """
    page = event_service.list_events(caller, query)
    return await (context.while_connected(page) if query.wait_s else page)


@route(
    "stream_events",
    "GET",
    "/v1/events/stream",
    Scope.READ,
    writes={EVENT_STREAM: Event},
    for_customers=True,
)
async def stream_events(caller: Caller, query: StreamQuery, context: RequestContext) -> Response:
    """Follow events as server-sent events.

    Each has its `seq` as its id. A `Last-Event-ID` header overrides `after`.
    """
    if last_id := context.header(b"last-event-id"):
        query.after = _position(last_id)
    pages = event_service.follow_events(caller, query)
    return Response(_messages(await anext(pages), pages), EVENT_STREAM, headers=_STREAM_HEADERS)


def _position(last_id: str) -> int | None:
    if last_id.isascii() and last_id.isdecimal():
        with suppress(InvalidRequest, ValueError):
            return convert_request({"after": int(last_id)}, StreamQuery, dirty=False).after
    raise InvalidRequest("Last-Event-ID must be the id of an event, which is its `seq`.")


async def _messages(
    first: list[Event], pages: AsyncGenerator[list[Event], None]
) -> AsyncGenerator[bytes, None]:
    async with aclosing(pages):
        yield _encoded(first)
        # The status has been sent. The client gets the error when it reconnects.
        with suppress(RuntallyError):
            async for events in pages:
                yield _encoded(events)


def _encoded(events: list[Event]) -> bytes:
    messages = [b"id: %d\ndata: %b\n\n" % (event.seq, encode(event)) for event in events]
    return b"".join(messages) or b": keep-alive\n\n"
