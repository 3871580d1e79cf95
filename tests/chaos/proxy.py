"""A TCP proxy that can break a connection at a chosen byte."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

LOCK = b"FOR NO KEY UPDATE"
COMMIT = b"COMMIT\0"
SYNC = b"S\0\0\0\4"  # ends a statement in PostgreSQL's protocol
TAIL_BYTES = len(SYNC)

CUT_BEFORE, CUT_AFTER, HOLD = "cut before", "cut after", "hold"


def at_commit(data, locked):
    return locked and COMMIT in data


def in_statement(data, locked):
    """None of the role's timeouts applies to a backend that waits for the rest of a statement."""
    return locked and data.endswith(SYNC)


def at_charge(data, _locked):
    return b'"input_tokens"' in data


@dataclass
class Trigger:
    """Applies `effect` to the first data that `matches`.

    CUT_BEFORE drops the data. CUT_AFTER forwards it and drops the reply. HOLD holds back its last
    few bytes, and all later data on every connection, until `release`.
    """

    matches: Callable[[bytes, bool], bool]
    effect: str
    fired: threading.Event = field(default_factory=threading.Event)


class FaultProxy:
    def __init__(self, upstream_port):
        self._upstream_port = upstream_port
        self._trigger = None
        self._ready = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(),), daemon=True)

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def inject(self, matches, effect, timeout_s=30):
        """Sets a trigger, and returns once it has fired."""
        self._trigger = trigger = Trigger(matches, effect)
        assert trigger.fired.wait(timeout_s), f"Nothing matched {matches.__name__}"

    def release(self):
        self._loop.call_soon_threadsafe(self._flowing.set)

    async def _serve(self):
        self._loop = asyncio.get_running_loop()
        self._closing, self._flowing = asyncio.Event(), asyncio.Event()
        self._flowing.set()
        server = await asyncio.start_server(self._relay, "127.0.0.1", 0, backlog=1_024)
        self.port = server.sockets[0].getsockname()[1]
        self._ready.set()
        await self._closing.wait()
        server.close()

    async def _relay(self, from_client, to_client):
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._upstream_port)
            drop_reply = asyncio.Event()
            pumps = [
                asyncio.create_task(self._forward_requests(from_client, to_server, drop_reply)),
                asyncio.create_task(self._forward_replies(from_server, to_client, drop_reply)),
            ]
            try:
                await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
                await self._flowing.wait()  # HOLD delays a close too
            finally:
                for pump in pumps:
                    pump.cancel()
                to_server.close()
        to_client.close()

    async def _forward_requests(self, source, sink, drop_reply):
        locked = False
        with suppress(OSError):
            while data := await source.read(2**16):
                await self._flowing.wait()
                locked = locked or LOCK in data
                if (trigger := self._trigger) and trigger.matches(data, locked):
                    self._trigger = None
                    trigger.fired.set()
                    if trigger.effect == CUT_BEFORE:
                        return
                    if trigger.effect == CUT_AFTER:
                        drop_reply.set()
                    else:
                        self._flowing.clear()
                        sink.write(data[:-TAIL_BYTES])
                        data = data[-TAIL_BYTES:]
                        await self._flowing.wait()
                locked = locked and COMMIT not in data
                sink.write(data)
                await sink.drain()

    async def _forward_replies(self, source, sink, drop_reply):
        with suppress(OSError):
            while (data := await source.read(2**16)) and not drop_reply.is_set():
                await self._flowing.wait()
                sink.write(data)
                await sink.drain()
