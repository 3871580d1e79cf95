"""A child process that runs one function call at a time.

`ProcessPoolExecutor` pickles into a buffer on each side, so it holds four copies of an upload.
Here the pickle streams through a socket, and each side holds one copy.
"""

import gc
import multiprocessing
import os
import pickle
import signal
import socket
import threading
import traceback
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any

from runtally.contract.errors import RuntallyError, TooLarge, Unavailable

# Parsing allocates many objects, and few cycles.
_GC_THRESHOLD = 20_000


class ChildProcess:
    """Starts on the first call, and restarts on the next call after it has stopped."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, socket.socket] | None = None

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """Runs the function in the child process, and blocks until it returns."""
        if self._running and not self._running[0].is_alive():
            self.stop()
        _, channel = self._running = self._running or _start()
        try:
            _send(channel, (function, arguments))
            failed, *outcome = _receive(channel)
        except BaseException as error:
            self.stop()  # part of a message may be left in the channel
            if isinstance(error, OSError | EOFError | pickle.UnpicklingError):
                raise Unavailable("A child process died. Retry.", retry_after_s=1) from error
            raise
        if failed:
            raise outcome.pop()  # in a variable, it would form a cycle with this frame
        return outcome.pop()

    def kill(self) -> None:
        """Kills the process, so that a call in progress in another thread fails."""
        if running := self._running:
            running[0].kill()

    def stop(self) -> None:
        self.kill()
        if self._running is not None:
            (process, channel), self._running = self._running, None
            channel.close()
            process.join()


def _start() -> tuple[BaseProcess, socket.socket]:
    parent_end, child_end = socket.socketpair()
    with child_end:
        context = multiprocessing.get_context("spawn")
        process = context.Process(target=_serve, args=(child_end,), daemon=True)
        process.start()
    return process, parent_end


def _send(channel: socket.socket, message: object) -> None:
    with channel.makefile("wb") as stream:
        pickle.dump(message, stream, pickle.HIGHEST_PROTOCOL)


def _receive(channel: socket.socket) -> Any:
    with channel.makefile("rb") as stream:
        return pickle.load(stream)


def _serve(channel: socket.socket) -> None:
    """Runs the child's loop, at a low priority. The parent handles Ctrl-C."""
    os.nice(5)
    gc.set_threshold(_GC_THRESHOLD)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    while channel.recv(1, socket.MSG_PEEK):
        _send(channel, _run_call(*_receive(channel)))


def _run_call(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[bool, Any]:
    """Returns whether the call failed, and its exception or result."""
    try:
        return False, function(*arguments)
    except RuntallyError as error:
        return True, error
    except MemoryError:
        return True, TooLarge("This needs more memory than the server allows. Send smaller parts.")
    except Exception:
        return True, RuntimeError(f"In a child process:\n{traceback.format_exc()}")


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
