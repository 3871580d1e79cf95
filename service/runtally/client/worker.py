"""The loop behind `work`.

The loop claims runs and calls the handler, on a thread or in a task of its own. The caller
supervises it, and so can release a run whose handler does not return.
"""

import asyncio
import contextvars
import inspect
import logging
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, Protocol

import httpx

from runtally.client.background_sender import BackgroundSender
from runtally.client.claims import Claim
from runtally.client.errors import RunStopped
from runtally.client.live_run import AsyncLiveRun, LiveRun
from runtally.client.pending_command import uncancellable_future
from runtally.client.run_tracker import RunTracker
from runtally.client.session import HttpSession, backoff_s
from runtally.client.sigterm import on_sigterm
from runtally.client.transport import run_blocking
from runtally.contract.errors import (
    Forbidden,
    InvalidRequest,
    InvalidTransition,
    RuntallyError,
    Unauthenticated,
)

log = logging.getLogger("runtally")

GRACE_S = 20.0  # Kubernetes and ECS send SIGKILL 30 s after SIGTERM
# Short, because a claim in flight must return before the worker can stop.
CLAIM_WAIT_S = 2.0
CLAIM_TIMEOUT_S = 5.0
SETTLE_CLAIM_S = 8.0  # how long a stopping worker tries to learn whether its last claim got a run
UNWIND_S = 1.0  # how long a released handler gets to run its `finally` blocks
POLL_INTERVAL_S = 0.1
FATAL_ERRORS = (Unauthenticated, Forbidden, InvalidRequest)
NEEDS_ASYNC_CLIENT = "An async handler needs `AsyncClient.work`"


class StopEvent(Protocol):
    """An `Event` of `threading`, `asyncio` or `multiprocessing`."""

    def is_set(self) -> bool: ...


class Worker(ABC):
    def __init__(
        self,
        session: HttpSession,
        sender: BackgroundSender,
        agents: str | Sequence[str],
        name: str | None,
        handler: Callable[[Any], Any],
    ) -> None:
        self._transport = session.transport
        self._new_claim = partial(Claim, session, sender, agents, name)
        self._handler = handler
        self._stop_event: StopEvent | None = None
        self._told_to_stop = False
        self._abandoned = False
        self._current: RunTracker | None = None
        self._done: Future[None] = uncancellable_future()
        self._failure: BaseException | None = None

    @abstractmethod
    def _start_loop(self) -> None: ...

    @abstractmethod
    def _cancel_loop(self) -> None: ...

    @abstractmethod
    async def _call_handler(self, tracker: RunTracker) -> object: ...

    async def run(self, grace_s: float, stop: StopEvent | None) -> None:
        self._stop_event = stop
        with on_sigterm.calling(self._stop):
            self._start_loop()
            try:
                await self._wait_until(lambda: self._stopping)
                deadline = time.monotonic() + grace_s
                await self._wait_until(lambda: not self._is_busy or time.monotonic() >= deadline)
            finally:  # also after Ctrl-C or a cancellation, which get no grace period
                await self._shut_down()
        if self._failure is not None:
            raise self._failure

    def _stop(self) -> None:
        self._told_to_stop = True

    @property
    def _stopping(self) -> bool:
        if self._stop_event is not None and self._stop_event.is_set():
            self._stop()
        return self._told_to_stop

    @property
    def _is_busy(self) -> bool:
        """Whether a handler is at work. One that waits for an answer could wait for days."""
        current = self._current
        return current is not None and not current.paused

    async def _wait_until(self, condition: Callable[[], bool]) -> None:
        while not self._done.done() and not condition():
            await self._transport.wait(self._done, POLL_INTERVAL_S)

    async def _shut_down(self) -> None:
        self._stop()
        try:
            if current := self._current:
                await current.release()
                self._cancel_loop()
                await self._transport.wait(self._done, UNWIND_S)
                return
            await self._transport.wait(self._done, SETTLE_CLAIM_S)
            if not self._done.done():
                log.warning(
                    "runtally: the last claim got no response. "
                    "If it got a run, that run will end as `heartbeat_lost`."
                )
        finally:
            self._cancel_loop()

    async def _loop(self) -> None:
        try:
            while not self._stopping:
                # Set before the check below, so that either this loop or `_shut_down` releases it.
                self._current = tracker = await self._claim()
                if tracker is not None:
                    await (tracker.release() if self._stopping else self._execute(tracker))
                self._current = None
        except BaseException as error:  # raised again by `run`, in the caller's thread or task
            if not self._abandoned:
                self._failure = error
        finally:
            self._done.set_result(None)

    async def _claim(self) -> RunTracker | None:
        """Sends one claim until it gets a run, or until it is safe to stop without one."""
        claim, failures, in_doubt = self._new_claim(), 0, False
        while not self._abandoned and (in_doubt or not self._stopping):
            try:
                wait_s = 0 if self._stopping else CLAIM_WAIT_S
                tracker = await claim.send_once(wait_s, CLAIM_TIMEOUT_S)
            except InvalidTransition:
                return None  # it got a run, which ended before a response came through
            except FATAL_ERRORS:
                raise
            except RuntallyError as error:
                in_doubt |= _may_have_got_a_run(error)
                await self._back_off(error, failures)
                failures += 1
            else:
                if tracker is not None:
                    return tracker
                failures, in_doubt = 0, False
        return None

    async def _back_off(self, error: RuntallyError, failures: int) -> None:
        if failures == 1:  # once for each outage, and not for a single dropped connection
            log.warning("runtally: cannot claim runs, and will keep trying. %s", error)
        was_stopping = self._stopping
        retry_at = time.monotonic() + backoff_s(failures, error.retry_after_s)
        await self._wait_until(
            lambda: time.monotonic() >= retry_at or self._stopping != was_stopping
        )

    async def _execute(self, tracker: RunTracker) -> None:
        try:
            async with AsyncLiveRun(tracker):
                output = await self._call_handler(tracker)
                if output is not None:
                    tracker.output = output
        except Exception as error:
            if tracker.released or isinstance(error, RunStopped):
                log.info("runtally: the handler of run %s stopped. %s", tracker.id, error)
            else:
                log.exception("runtally: the handler of run %s failed.", tracker.id)


class ThreadWorker(Worker):
    def _start_loop(self) -> None:
        if inspect.iscoroutinefunction(self._handler):
            raise TypeError(NEEDS_ASYNC_CLIENT)
        run_loop = partial(contextvars.copy_context().run, run_blocking, self._loop())
        threading.Thread(target=run_loop, name="runtally-worker", daemon=True).start()

    def _cancel_loop(self) -> None:
        self._abandoned = True  # a thread cannot be interrupted

    async def _call_handler(self, tracker: RunTracker) -> object:
        output = self._handler(LiveRun(tracker))
        if inspect.isawaitable(output):
            raise TypeError(NEEDS_ASYNC_CLIENT)
        return output


class TaskWorker(Worker):
    def _start_loop(self) -> None:
        self._task = asyncio.create_task(self._loop(), name="runtally-worker")

    def _cancel_loop(self) -> None:
        if not self._abandoned:
            self._abandoned = True
            self._task.cancel()

    async def _call_handler(self, tracker: RunTracker) -> object:
        try:
            output = self._handler(AsyncLiveRun(tracker))
            return await output if inspect.isawaitable(output) else output
        except asyncio.CancelledError as error:
            if self._task.cancelling():
                raise
            # A release would repeat this job forever, since it uses up no attempt.
            raise RuntimeError("The handler awaited something that was cancelled") from error


def _may_have_got_a_run(error: RuntallyError) -> bool:
    never_sent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)
    return error.status >= 500 and not never_sent
