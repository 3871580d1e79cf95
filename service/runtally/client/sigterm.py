"""One SIGTERM handler for all of a process's worker loops."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from runtally.client.forks import reset_after_fork


class SigtermListeners:
    def __init__(self) -> None:
        self._callbacks: list[Callable[[], None]] = []
        self._previous: Any = signal.SIG_DFL
        reset_after_fork(self)

    def after_fork(self) -> None:
        """A child runs none of the loops, so `terminate()` must end it."""
        self._callbacks = []
        self._restore()

    @contextmanager
    def calling(self, callback: Callable[[], None]) -> Iterator[None]:
        """Calls `callback` on SIGTERM. Does nothing outside the main thread."""
        if threading.current_thread() is not threading.main_thread():
            yield
            return
        callbacks = self._callbacks
        callbacks.append(callback)
        if len(callbacks) == 1:
            self._previous = signal.signal(signal.SIGTERM, self._notify) or signal.SIG_DFL
        try:
            yield
        finally:
            callbacks.remove(callback)
            if not callbacks:
                self._restore()

    def _notify(self, *_: object) -> None:
        for callback in self._callbacks:
            callback()

    def _restore(self) -> None:
        if signal.getsignal(signal.SIGTERM) == self._notify:
            signal.signal(signal.SIGTERM, self._previous)


on_sigterm = SigtermListeners()
