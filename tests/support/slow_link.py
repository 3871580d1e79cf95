"""A TCP proxy that adds latency."""

import asyncio
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def slow_link(upstream_port, round_trip_s):
    """Yields the port of a proxy that delays each direction by half of `round_trip_s`."""
    loop, ends = asyncio.get_running_loop(), []

    async def pump(source, sink):
        with suppress(OSError):
            while data := await source.read(2**16):
                loop.call_later(round_trip_s / 2, sink.write, data)
        loop.call_later(round_trip_s / 2, sink.close)

    async def relay(from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", upstream_port)
        ends.extend((to_client, to_server))
        with suppress(asyncio.CancelledError):
            await asyncio.gather(pump(from_client, to_server), pump(from_server, to_client))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        for end in (server, *ends):
            end.close()
