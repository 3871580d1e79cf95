"""Flushes queued commands before the process ends.

`atexit` covers an ordinary program, but does not run in a `multiprocessing` child. Such a child
joins its threads and calls `os._exit`, or gets SIGTERM from its parent (as on leaving
`with Pool()`).
"""

import atexit
import ctypes
import multiprocessing
import multiprocessing.util
import os
import signal
import threading
import time
from typing import Protocol
from weakref import WeakSet

from runtally.client.forks import reset_after_fork

POLL_INTERVAL_S = 0.05
LOGGING_GRACE_S = 2.0
# A log handler may only queue the line, for another thread to write.
LOG_DRAIN_S = 0.25
# Runs before the finalizers that close the child's queues, which its logging may use.
FINALIZER_PRIORITY = 100


class Flushable(Protocol):
    flush_timeout_s: float

    @property
    def has_pending(self) -> bool: ...

    def flush_at_exit(self, timeout_s: float) -> None: ...


class ExitGuard:
    def __init__(self) -> None:
        self._senders: WeakSet[Flushable] = WeakSet()
        self._reset()
        reset_after_fork(self)

    def _reset(self) -> None:
        # Reentrant, since the signal handler may interrupt the thread that holds one.
        self._lock = threading.RLock()
        self._flush_lock = threading.RLock()
        self._watching = False
        self._has_finalizer = False
        self._suspended = False

    def after_fork(self) -> None:
        self._reset()
        self._restore_sigterm()

    def register(self, sender: Flushable) -> None:
        with self._lock:
            self._senders.add(sender)

    def protect(self) -> bool:
        """Installs the exit hooks in a `multiprocessing` child. Call when a command stays queued.

        Returns False if `terminate()` could still lose the command without logging it.
        """
        if multiprocessing.parent_process() is None:
            return True
        with self._lock:
            if not self._has_finalizer:
                multiprocessing.util.Finalize(None, self.flush, exitpriority=FINALIZER_PRIORITY)
                self._has_finalizer = True
            if not self._watching:
                threading.Thread(target=self._watch, name="runtally-exit", daemon=False).start()
                self._watching = True
            suspended = self._suspended and self._handles_sigterm()
            if signal.getsignal(signal.SIGTERM) is not signal.SIG_DFL and not suspended:
                return True
            if not _in_main_thread():  # only the main thread can set a handler
                return False
            signal.signal(signal.SIGTERM, self._on_sigterm)
            self._suspended = False
            return True

    def release(self) -> None:
        """Removes the SIGTERM handler if nothing is queued."""
        if self._handles_sigterm() and _in_main_thread() and not self._pending_senders():
            self._restore_sigterm()

    def flush(self) -> None:
        """Flushes every sender. Timeouts all start now, so they overlap rather than add up."""
        with self._flush_lock:
            started_at = time.monotonic()
            for sender in self._pending_senders():
                elapsed_s = time.monotonic() - started_at
                sender.flush_at_exit(max(sender.flush_timeout_s - elapsed_s, 0))

    def _pending_senders(self) -> list[Flushable]:
        with self._lock:
            return [sender for sender in self._senders if sender.has_pending]

    def _watch(self) -> None:
        """Flushes once other threads have ended. Not a daemon, so the exiting child joins it."""
        while not _is_last_thread():
            with self._lock:
                if not self._pending_senders():
                    self._watching = False
                    self._suspend_sigterm()
                    return
            time.sleep(POLL_INTERVAL_S)
        self.flush()
        for sender in self._pending_senders():  # daemon threads may keep queuing commands
            sender.flush_at_exit(0)

    def _on_sigterm(self, *_: object) -> None:
        """Flushes, then re-raises SIGTERM with the default action."""
        if not self._handles_sigterm():
            return  # chained from the program's own handler, which decides whether to exit
        self._restore_sigterm()
        try:
            timeout_s = max(
                (sender.flush_timeout_s for sender in self._pending_senders()), default=0
            )
            # The interrupted code may hold a lock that the flush needs, so set a deadline.
            threading.Timer(timeout_s + LOGGING_GRACE_S, _terminate).start()
            self.flush()
            time.sleep(LOG_DRAIN_S)
        finally:
            _terminate()

    def _handles_sigterm(self) -> bool:
        return signal.getsignal(signal.SIGTERM) == self._on_sigterm

    def _suspend_sigterm(self) -> None:
        """Restores the default SIGTERM action from another thread, once the queue is empty.

        A Python handler cannot interrupt C code, so leaving it set could delay termination.
        `signal.signal` works only in the main thread, which may already be inside C code.
        """
        if self._handles_sigterm():
            ctypes.pythonapi.PyOS_setsig(int(signal.SIGTERM), None)
            self._suspended = True

    def _restore_sigterm(self) -> None:
        if self._handles_sigterm():
            signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _terminate() -> None:
    os.kill(os.getpid(), signal.SIGTERM)


def _in_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _is_last_thread() -> bool:
    """Whether only this thread keeps the process alive."""
    others = {thread for thread in threading.enumerate() if not thread.daemon}
    others.add(threading.main_thread())  # marked as a daemon if a daemon thread forked it
    return not any(thread.is_alive() for thread in others - {threading.current_thread()})


exit_guard = ExitGuard()
atexit.register(exit_guard.flush)
