"""Graceful shutdown of a worker process.

granian notifies the application only after every connection has closed. So the process handles the
stop signal itself, and ends its streams and waiting reads.
"""

import asyncio
import os
import signal
import socket
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

import psutil

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def block_stop_signals() -> None:
    """Blocks SIGTERM until `on_stop_signal`, and SIGINT permanently.

    A granian worker hangs if it gets two stop signals while it starts. The supervisor forwards
    SIGINT as SIGTERM.
    """
    signal.pthread_sigmask(signal.SIG_BLOCK, _SIGNALS)


@contextmanager
def on_stop_signal(callback: Callable[[], None]) -> Iterator[None]:
    """Runs `callback` on the event loop at the first stop signal. granian's handlers still run."""
    loop = asyncio.get_running_loop()
    in_main_thread = threading.current_thread() is threading.main_thread()
    handlers = {
        int(number): handler
        for number in _SIGNALS
        if in_main_thread and callable(handler := signal.getsignal(number))
    }

    def handle(number: int, frame: FrameType | None) -> None:
        for each in handlers:
            signal.signal(each, signal.SIG_IGN)
        loop.call_soon_threadsafe(callback)
        loop.call_soon_threadsafe(_wake_signal_handling)
        handlers[number](number, frame)

    for each in handlers:
        signal.signal(each, handle)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    try:
        yield
    finally:
        for each, handler in handlers.items():
            if signal.getsignal(each) is handle:
                signal.signal(each, handler)


def _wake_signal_handling() -> None:
    """Writes to uvloop's wake-up pipe, so that it handles a signal from between two loop runs."""
    pipe = signal.set_wakeup_fd(-1)
    signal.set_wakeup_fd(pipe, warn_on_full_buffer=False)
    with suppress(OSError):
        os.write(pipe, b"\0")


def disconnect(peers: Collection[tuple[str, int]]) -> None:
    """Closes this process's connections to these clients.

    ASGI has no way to abort a reply that its client does not read.
    """
    for connection in psutil.Process().net_connections("tcp") if peers else ():
        if tuple(connection.raddr) in peers:
            with suppress(OSError), socket.socket(fileno=os.dup(connection.fd)) as duplicate:
                duplicate.shutdown(socket.SHUT_RDWR)
